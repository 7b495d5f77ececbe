#pragma once

#include "app/editor.h"
#include "app/move_list.h"
#include "app/notice.h"
#include "app/remedy.h"

namespace marblewise::app {

/// One game's place in the window: what both games share. Each adds its moves and its editor.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has them")
    Q_PROPERTY(marblewise::app::SceneModel* board READ board CONSTANT)
    Q_PROPERTY(marblewise::app::Timeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(marblewise::app::MoveList* moves READ moves CONSTANT)
    Q_PROPERTY(marblewise::app::Solver* solver READ solver CONSTANT)
    Q_PROPERTY(marblewise::app::Coach* coach READ coach CONSTANT)
    Q_PROPERTY(marblewise::app::Review* review READ review CONSTANT)
    Q_PROPERTY(marblewise::app::Remedy* remedy READ remedy CONSTANT)
    Q_PROPERTY(marblewise::app::Editor* editor READ editor CONSTANT)
    /// The name of the saved game that this is, or empty.
    Q_PROPERTY(QString title READ title NOTIFY fileChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY undoChanged)

public:
    Game(Notice& notice, const puzzle::Puzzle& first);

    /// Undo brings back the game that this one replaces.
    void load(puzzle::History history);
    /// Opens a puzzle in the editor. An unfinished edit that it replaces is offered back.
    void mend(const puzzle::Puzzle& puzzle);
    /// Says something about the last load, with a button that takes it back.
    void offerUndo(const QString& news);

    /// Takes back an edit, a move or a load, whichever came last.
    Q_INVOKABLE void undo();
    bool canUndo();

    /// Finishes any edit first.
    Q_INVOKABLE void solve();

    /// Has everything put into words again, after a change of language.
    void retranslate();

    bool plays(const puzzle::Position& position) const;
    const QString& file() const { return m_file; }
    void setFile(const QString& path);
    QString title() const;

    SceneModel* board() { return &m_board; }
    Timeline* timeline() { return &m_timeline; }
    MoveList* moves() { return &m_moves; }
    Solver* solver() { return &m_solver; }
    Coach* coach() { return &m_coach; }
    Review* review() { return &m_review; }
    Remedy* remedy() { return &m_remedy; }
    virtual Editor* editor() = 0;
    const puzzle::History& history() const { return m_timeline.history(); }

Q_SIGNALS:
    void undoChanged();
    void fileChanged();

protected:
    /// For the constructor of a game, once its editor exists.
    void adopt(Editor& editor);
    /// Declines an illegal move with the reason.
    bool play(const puzzle::Move& move, int piece = puzzle::kAnyPiece);
    Notice& notice() { return m_notice; }

private:
    struct Replaced {
        puzzle::History history;
        int cursorOfSuccessor; ///< Undo reaches the load at this move of the game that was loaded.
        std::optional<puzzle::Puzzle> draft;
    };

    void undoLoad();

    std::vector<Replaced> m_replaced;
    QString m_file;
    Notice& m_notice;
    SceneModel m_board;
    Timeline m_timeline;
    Solver m_solver{m_timeline};
    Remedy m_remedy{m_timeline, m_solver};
    Coach m_coach{m_timeline};
    Review m_review{m_timeline, m_coach};
    MoveList m_moves{m_timeline, m_review};
};

} // namespace marblewise::app

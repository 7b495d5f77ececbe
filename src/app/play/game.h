#pragma once

#include "app/advice/hardness_note.h"
#include "app/advice/undo_advice.h"
#include "app/advice/unsolvable_help.h"
#include "app/notice.h"
#include "app/play/editor.h"
#include "app/play/line_list.h"
#include "app/play/move_list.h"
#include "picture/export_content.h"
#include "words/games.h"

#include <QtQml/qqml.h>

namespace marblewise::app {

struct GameWordsForQml {
    Q_GADGET
    QML_FOREIGN(marblewise::words::GameWords)
    QML_VALUE_TYPE(gameWords)
};

/// One game's place in the window: what both games share. Each adds its moves and its editor.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has them")
    Q_PROPERTY(marblewise::app::SceneModel* board READ board CONSTANT)
    Q_PROPERTY(marblewise::app::Timeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(marblewise::app::MoveList* moves READ moves CONSTANT)
    Q_PROPERTY(marblewise::app::LineList* lines READ lines CONSTANT)
    Q_PROPERTY(marblewise::app::HardnessNote* hardness READ hardness CONSTANT)
    Q_PROPERTY(marblewise::app::Solver* solver READ solver CONSTANT)
    Q_PROPERTY(marblewise::app::Coach* coach READ coach CONSTANT)
    Q_PROPERTY(marblewise::app::Review* review READ review CONSTANT)
    Q_PROPERTY(marblewise::app::UnsolvableHelp* unsolvableHelp READ unsolvableHelp CONSTANT)
    Q_PROPERTY(marblewise::app::UndoAdvice* undoAdvice READ undoAdvice CONSTANT)
    Q_PROPERTY(marblewise::app::Editor* editor READ editor CONSTANT)
    Q_PROPERTY(marblewise::words::GameWords words READ gameWords NOTIFY retranslated)
    /// What the board points out, while that is wanted: a hint, or the next move of the solution.
    Q_PROPERTY(marblewise::app::MoveHighlight highlight READ highlight NOTIFY highlightChanged)
    Q_PROPERTY(bool wantsHighlight MEMBER m_wantsHighlight NOTIFY highlightChanged)
    /// The name of the saved game that this is, or empty.
    Q_PROPERTY(QString title READ title NOTIFY fileChanged)
    /// Why the puzzle on the board may not be the one that its text or picture means, and the line
    /// of that text. Both are empty if there is no doubt.
    Q_PROPERTY(QString doubts READ doubts NOTIFY contextChanged)
    Q_PROPERTY(QString doubtedLine READ doubtedLine NOTIFY contextChanged)
    /// It decides what stands round the board.
    Q_PROPERTY(Task task READ task NOTIFY taskChanged)
    /// The move rule in words, for a game that has several.
    Q_PROPERTY(QString ruleLine READ ruleLine NOTIFY contextChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY undoChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY undoChanged)

public:
    enum class Task { Play, Analyse, Check, Edit };
    Q_ENUM(Task)

    Game(Notice& notice, const puzzle::Puzzle& first);

    /// Another game. Until something is done in it, Undo brings back the one that it replaces.
    void load(puzzle::Level level);
    /// The same game, after a change to its opening. Undo takes that back in its turn.
    void amend(puzzle::History history);
    /// An amendment that says so if it takes moves back.
    void correct(const puzzle::History& corrected);
    /// Opens a puzzle in the editor. An unfinished edit that it replaces is offered back.
    void mend(const puzzle::Puzzle& puzzle, const puzzle::Context& context);
    /// Says something about the last load, with a button that takes it back.
    void offerUndo(const QString& news);

    /// Takes back the last load or amendment.
    void undoLoad();
    /// Takes back the last load, with the amendments since.
    void backToEarlierGame();
    int changesSinceLoad() const;
    bool hasEarlierGame() const { return changesSinceLoad() < std::ssize(m_earlier); }

    /// Takes back an edit, a move or a load, whichever came last. It stops at the opening of a game
    /// that has been played, and then only offers the game before.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    bool canUndo();
    bool canRedo();

    /// Finishes any edit first, and goes to Analyse.
    Q_INVOKABLE void solve();
    /// Solves from the opening, with all that has been learnt.
    Q_INVOKABLE void solveFromStart();
    Task task() const { return m_task; }
    Q_INVOKABLE void analyse();
    /// With the player's own moves.
    Q_INVOKABLE void backToPlay();
    Q_INVOKABLE void deleteLine();

    /// Answers every doubt. It also finishes the edit in which a picture's level is shown.
    Q_INVOKABLE void acceptReading();
    QString doubts();
    QString doubtedLine();

    /// Of what is on the board: the draft, while there is one.
    const puzzle::Context& context();
    void changeContext(const std::function<void(puzzle::Context&)>& change);
    /// The options, with the rows of tubes that the board has.
    picture::Options asOnBoard(picture::Options options);

    puzzle::Game kind() const { return puzzle::gameOf(history().position()); }
    words::GameWords gameWords() const { return words::GameWords::of(kind()); }
    MoveHighlight highlight() const;
    const QString& file() const { return m_file; }
    void setFile(const QString& path);
    QString title() const;
    QString ruleLine() const;

    SceneModel* board() { return &m_board; }
    Timeline* timeline() { return &m_timeline; }
    MoveList* moves() { return &m_moves; }
    LineList* lines() { return &m_lines; }
    HardnessNote* hardness() { return &m_hardness; }
    Solver* solver() { return &m_solver; }
    Coach* coach() { return &m_coach; }
    Review* review() { return &m_review; }
    UnsolvableHelp* unsolvableHelp() { return &m_unsolvableHelp; }
    UndoAdvice* undoAdvice() { return &m_undoAdvice; }
    virtual Editor* editor() = 0;
    const puzzle::History& history() const { return m_timeline.history(); }
    const puzzle::Level& level() const { return m_timeline.level(); }

Q_SIGNALS:
    void taskChanged();
    void undoChanged();
    void fileChanged();
    void highlightChanged();
    void retranslated();
    void contextChanged();
    void loaded();
    void amended();

protected:
    /// For the constructor of a game, once its editor exists.
    void adopt(Editor& editor);
    /// Declines an illegal move with the reason.
    bool play(const puzzle::Move& move, int piece = puzzle::kAnyPiece);
    /// What the level keeps when its opening changes.
    virtual puzzle::Context contextFor(const puzzle::Position& opening) const;
    Notice& notice() { return m_notice; }

private:
    /// How the game on the board came there.
    struct Arrival {
        int cursor = 0;
        bool isUndoneThere = false; ///< Undo at that cursor takes the load back.
        bool isAmendment = false;
    };
    /// A game that is off the board.
    struct PutAside {
        puzzle::Level level;
        std::optional<UnfinishedEdit> edit;
        QString file;
        Arrival arrival;
        int cursorOfEarlier =
            0; ///< Once it is undone: where in the earlier game Redo brings it back.
    };

    PutAside putAside();
    void replace(puzzle::Level level, bool isAmendment);
    /// Puts the last game of one list on the board, and the one on the board into the other.
    void swapIn(std::vector<PutAside>& from, std::vector<PutAside>& to);
    void goBack(int steps);
    bool redoesLoad();
    void followHistory();
    void followTask();

    Task m_task = Task::Analyse;
    Arrival m_arrival;
    std::vector<PutAside> m_earlier;
    std::vector<PutAside> m_undone;
    bool m_isLoading = false;
    bool m_wantsHighlight = false;
    QString m_file;
    Notice& m_notice;
    SceneModel m_board;
    Timeline m_timeline;
    Solver m_solver{m_timeline};
    UnsolvableHelp m_unsolvableHelp{m_timeline, m_solver};
    UndoAdvice m_undoAdvice{m_timeline, m_solver};
    Coach m_coach{m_timeline};
    Review m_review{m_timeline, m_coach};
    MoveList m_moves{m_timeline, m_review};
    LineList m_lines{m_timeline};
    HardnessNote m_hardness{m_timeline};
};

} // namespace marblewise::app

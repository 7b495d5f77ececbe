#pragma once

#include "app/play/timeline.h"
#include "storage/saved_draft.h"

#include <QStringList>

namespace marblewise::app {

using storage::UnfinishedEdit;

/// Edit mode: a draft of the opening position, which takes the board until it is done or dropped.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    Q_PROPERTY(bool active READ isActive NOTIFY activeChanged)
    /// Why the draft is no puzzle yet, or empty.
    Q_PROPERTY(QString problem READ problemText NOTIFY changed)
    /// The symbols on offer.
    Q_PROPERTY(QStringList palette READ palette NOTIFY changed)

public:
    /// `blank` is any position of the editor's game.
    Editor(SceneModel& board, Timeline& timeline, puzzle::Position blank);

    /// Also goes from checking a draft to editing it.
    Q_INVOKABLE void begin();
    /// Until then, the draft is shown without the editor's tools.
    void check();
    void resume(const UnfinishedEdit& edit);
    /// Starts from a puzzle, and shows at once what is wrong with it.
    void mend(const puzzle::Puzzle& puzzle, const puzzle::Context& context);
    /// Makes the draft the puzzle. Refuses, and stays open, while there is a problem.
    Q_INVOKABLE bool finish();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    Q_INVOKABLE void add(const QString& symbol, int holder, int slot);
    /// The slot counts the holder's other balls.
    Q_INVOKABLE void move(int piece, int holder, int slot);
    Q_INVOKABLE void remove(int piece);
    Q_INVOKABLE virtual void clear();
    /// An empty name leaves the colour to be called by its symbol.
    Q_INVOKABLE void setLook(const QString& symbol, const QString& name, const QColor& fill);
    Q_INVOKABLE void askForFill(const QString& symbol);

    puzzle::Puzzle draftPuzzle() const;
    const puzzle::Scene& pieces() const { return m_draft.holders; }
    const puzzle::Looks& looks() const { return m_draft.looks; }
    const puzzle::Context& context() const { return m_draft.context; }
    void setContext(const puzzle::Context& context);
    bool isActive() const { return m_active; }
    bool isChecking() const { return m_active && m_isChecking; }
    UnfinishedEdit unfinished() const { return {draftPuzzle(), typing(), context()}; }
    /// The same, if dropping it would lose something.
    std::optional<UnfinishedEdit> workAtStake() const;
    bool canRedo() const { return m_active && !m_undone.empty(); }
    bool canUndo() const { return m_active && !m_earlier.empty(); }
    QString problemText() const;
    virtual QStringList palette() const = 0;

Q_SIGNALS:
    void activeChanged();
    void changed();
    /// Editing has started over, from another puzzle.
    void draftReplaced();
    void mended(const marblewise::puzzle::History& history);
    void finished(const marblewise::puzzle::Level& level);

protected:
    struct Draft {
        puzzle::Scene holders;
        puzzle::Position shape; ///< All but the balls, such as the rule and the tubes' sizes.
        puzzle::Looks looks;
        puzzle::Context context;

        bool operator==(const Draft&) const = default;
    };

    virtual Draft draftOf(const puzzle::Puzzle& puzzle) = 0;
    virtual puzzle::Position positionOf(const Draft& draft) const = 0;
    virtual int capacityOf(int holder) const = 0;
    /// The colours that keep their looks when the draft becomes a puzzle.
    virtual Balls coloursInUse() const;
    virtual std::optional<Problem> problem() const;
    /// Of a draft that is still being entered, no problem is shown until the player tries to
    /// finish.
    virtual bool isUnderWay() const { return false; }

    virtual QVariantMap typing() const = 0;
    virtual void restoreTyping(const QVariantMap& typing) = 0;

    const Draft& draft() const { return m_draft; }
    const puzzle::Puzzle& puzzle() const { return m_timeline.history().puzzle(); }
    /// One step that undo can take back. Pieces with the id kAnyPiece get one of their own.
    void revise(Draft draft);
    /// Replaces a holder's balls, and keeps the identity of those at its unchanged ends.
    static void refill(std::vector<puzzle::Piece>& holder, const Balls& balls);
    static Balls ballsIn(const std::vector<puzzle::Piece>& holder);

private:
    bool insert(Draft& draft, puzzle::Piece piece, int holder, int slot) const;
    static void erase(Draft& draft, int piece);
    void show(const puzzle::Looks& looksBefore);
    void setActive(bool active);
    void start(const puzzle::Puzzle& puzzle, const puzzle::Context& context);
    void step(std::vector<Draft>& from, std::vector<Draft>& to);

    SceneModel& m_board;
    Timeline& m_timeline;
    Draft m_draft;
    std::vector<Draft> m_earlier;
    std::vector<Draft> m_undone;
    bool m_active = false;
    bool m_isChecking = false;
    bool m_refused = false;
    bool m_finishing = false;
    bool m_mendsGame = false;
};

} // namespace marblewise::app

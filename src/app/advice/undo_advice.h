#pragma once

#include "app/play/solver.h"

namespace marblewise::app {

/// After a verdict of "no solution": how few moves to take back. That is exact where the moves are
/// known, and otherwise the fewest that could be enough.
class UndoAdvice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    /// Both are empty unless taking moves back can help.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString label READ label NOTIFY changed)

public:
    UndoAdvice(Timeline& timeline, const Solver& solver);

    Q_INVOKABLE void take();

    QString text() const;
    QString label() const;

Q_SIGNALS:
    void changed();
    /// The game, with the moves taken back.
    void taken(const marblewise::puzzle::History& history, bool movesAreGuessed);

private:
    struct Found {
        puzzle::History undone;
        int undos;
        puzzle::Moves assumed; ///< From the cursor of `undone`. Empty if the moves are known.
        bool isFewest = true;
    };

    static std::optional<Found> alongTheLine(puzzle::History history, const std::stop_token& stop);
    static std::optional<Found> byRetracing(const puzzle::History& history,
                                            const std::stop_token& stop);
    void follow();

    Timeline& m_timeline;
    const Solver& m_solver;
    std::optional<int> m_from; ///< After how many moves there is no solution.
    std::optional<Found> m_found;
    // If it fails, the other help still stands.
    Job m_job{Job::Queue::Awaited, [](const QString&) {}};
};

} // namespace marblewise::app

#pragma once

#include "app/job.h"
#include "app/play/timeline.h"
#include "puzzle/advice.h"

#include <QElapsedTimer>

namespace marblewise::app {

/// The Solve button: searches from the current position on a thread of its own, lays what it finds
/// over the timeline, and keeps the verdict for as long as it is about what is on the board.
class Solver : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Solver)
    QML_UNCREATABLE("A game has one")
    Q_PROPERTY(bool searching READ isSearching NOTIFY changed)
    /// A search that is worth showing: quick ones would only flicker.
    Q_PROPERTY(bool slow READ isSlow NOTIFY clockTicked)
    Q_PROPERTY(double seconds READ seconds NOTIFY clockTicked)
    Q_PROPERTY(Verdict verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString detail READ detail NOTIFY changed)
    Q_PROPERTY(bool canKeepSearching READ canKeepSearching NOTIFY changed)
    /// Of a solution from the start, if the moves played have cost something. Or else -1.
    Q_PROPERTY(int lengthFromStart READ lengthFromStart NOTIFY changed)
    /// The length of a shorter solution than the one being followed, or 0.
    Q_PROPERTY(int offeredLength READ offeredLength NOTIFY changed)

public:
    enum class Verdict { None, Searching, Shortest, Unproved, Unsolvable, Reveal };
    Q_ENUM(Verdict)

    explicit Solver(Timeline& timeline);

    void setTimeBudget(std::chrono::milliseconds budget) { m_budget = budget; }

    Q_INVOKABLE void solve();
    Q_INVOKABLE void stop() {
        m_job.stop();
        m_startJob.stop();
    }
    Q_INVOKABLE void keepSearching();
    Q_INVOKABLE void showFromStart();
    Q_INVOKABLE void acceptOffer();
    /// Keeps the moves that are laid as they are, while the search goes on. False if there are
    /// none.
    bool pin() { return m_pinned = m_laidLength.has_value(); }
    bool isPinned() const { return m_pinned; }
    /// Ends the search, and withdraws the verdict.
    void forget();

    const std::optional<puzzle::Finding>& finding() const { return m_finding; }
    const puzzle::Position& position() const { return m_position; }

    bool isSearching() const { return m_job.isRunning(); }
    bool isSlow() const;
    double seconds() const;
    Verdict verdict() const;
    QString headline() const;
    QString detail() const;
    bool canKeepSearching() const;
    int lengthFromStart() const;
    int offeredLength() const;

Q_SIGNALS:
    void changed();
    void clockTicked();

private:
    void search(std::chrono::milliseconds time);
    void searchFromStart();
    void receive(const puzzle::Outcome& outcome);
    void conclude(const puzzle::Outcome& outcome);
    void layBest();
    void dropIfStale();

    Timeline& m_timeline;
    std::optional<puzzle::Finding> m_finding;
    puzzle::Position m_position; ///< The one that the finding is about.
    std::optional<int> m_laidLength;
    bool m_pinned = false; ///< The player follows the laid moves, so they must not change.
    std::chrono::milliseconds m_budget{std::chrono::seconds{10}};
    std::chrono::milliseconds m_lastTime{};
    QElapsedTimer m_elapsed;
    QTimer m_clock;
    QString m_failure;
    Job m_job{Job::Queue::Own, [this](const QString& why) { m_failure = why; }};
    /// Runs beside the playback of what was found. After a failure, the start is not known.
    Job m_startJob{Job::Queue::Own, [](const QString&) {}};
};

} // namespace marblewise::app

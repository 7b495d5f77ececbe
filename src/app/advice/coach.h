#pragma once

#include "app/job.h"
#include "app/play/timeline.h"
#include "puzzle/advice.h"

namespace marblewise::app {

/// Advice on the position on the board: the live verdict, hints and the move map.
class Coach : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Coach)
    QML_UNCREATABLE("A game has one")
    /// Whether the live verdict is wanted. It is worked out only then.
    Q_PROPERTY(bool watching READ isWatching WRITE setWatching NOTIFY verdictChanged)
    Q_PROPERTY(QString verdict READ verdict NOTIFY verdictChanged)
    Q_PROPERTY(Grade standing READ standing NOTIFY verdictChanged)
    /// The number of moves to go back to in a lost game, or -1.
    Q_PROPERTY(int lastWinnable READ lastWinnable NOTIFY verdictChanged)
    Q_PROPERTY(marblewise::app::MoveHighlight hint READ hint NOTIFY hintChanged)
    Q_PROPERTY(QString hintText READ hintText NOTIFY hintChanged)
    /// For each gap or tube, a Grade for the ball that is held, or -1 where it cannot go.
    Q_PROPERTY(QList<int> grades READ grades NOTIFY mapChanged)
    /// For the same places: what a costly move costs, or 0 if that is not known exactly.
    Q_PROPERTY(QList<int> extras READ extras NOTIFY mapChanged)

public:
    /// As in puzzle::Rating.
    enum class Grade { Unknown, Best, Costly, Losing, AlreadyLost };
    Q_ENUM(Grade)

    explicit Coach(Timeline& timeline);

    /// First which ball, and then where.
    Q_INVOKABLE void giveHint();
    /// Rates each of the moves, which may be illegal, for the map.
    void survey(const puzzle::Moves& moves);
    Q_INVOKABLE void clearMap();

    const std::shared_ptr<puzzle::Adviser>& adviser() const { return m_adviser; }
    bool isWatching() const { return m_watching; }
    void setWatching(bool watching);
    QString verdict() const;
    Grade standing() const;
    int lastWinnable() const;
    MoveHighlight hint() const;
    QString hintText() const;
    QList<int> grades() const { return m_grades; }
    QList<int> extras() const { return m_extras; }

Q_SIGNALS:
    void verdictChanged();
    void hintChanged();
    void mapChanged();

private:
    enum class HintStep { None, Which, Where };

    void follow();
    void judge();
    void setStanding(const puzzle::Standing& standing);
    void setHinted(const puzzle::Outcome& outcome);
    int extraMoves() const;

    Timeline& m_timeline;
    std::shared_ptr<puzzle::Adviser> m_adviser; ///< Shared with the jobs.
    bool m_watching = false;
    std::optional<puzzle::Standing> m_standing;
    HintStep m_hintStep = HintStep::None;
    std::optional<puzzle::Outcome> m_hinted;
    QList<int> m_grades;
    QList<int> m_extras;
    QTimer m_mapNews; ///< Tells of many grades at once, since each time all marks are read again.
    // After a failure, the advice is "not known".
    Job m_judging{Job::Queue::Background, [this](const QString&) { setStanding({}); }};
    Job m_surveying{Job::Queue::Awaited, [](const QString&) {}};
    Job m_hinting{Job::Queue::Own, [this](const QString&) { setHinted({}); }};
};

} // namespace marblewise::app

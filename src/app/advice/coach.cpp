#include "app/advice/coach.h"

#include "words/verdicts.h"

namespace marblewise::app {

using search::Status;

Coach::Coach(Timeline& timeline)
    : m_timeline{timeline}, m_adviser{std::make_shared<puzzle::Adviser>(search::Limits{
                                std::chrono::milliseconds{1500}, Job::kBytesPerSearch})} {
    connect(&timeline, &Timeline::historyChanged, this, &Coach::follow);
    connect(&timeline, &Timeline::retranslated, this, &Coach::verdictChanged);
    connect(&timeline, &Timeline::retranslated, this, &Coach::hintChanged);
    m_mapNews.setSingleShot(true);
    connect(&m_mapNews, &QTimer::timeout, this, &Coach::mapChanged);
}

void Coach::giveHint() {
    m_timeline.takeOver();
    if (m_timeline.isWon()) {
        return;
    }
    m_timeline.noteHelp();
    if (m_hintStep == HintStep::None) {
        m_hinting.start([this, adviser = m_adviser,
                         position = m_timeline.history().position()](const Job::Ticket& ticket) {
            return [this, outcome = adviser->outcomeOf(position, ticket.stop())] {
                setHinted(outcome);
            };
        });
    }
    m_hintStep = m_hintStep == HintStep::None ? HintStep::Which : HintStep::Where;
    Q_EMIT hintChanged();
}

void Coach::survey(const puzzle::Moves& moves) {
    const puzzle::Position position = m_timeline.history().position();
    m_timeline.noteHelp();
    m_grades.clear();
    for (const puzzle::Move& move : moves) {
        m_grades += puzzle::whyIllegal(position, move) ? -1 : static_cast<int>(Grade::Unknown);
    }
    m_extras = QList<int>(m_grades.size());
    Q_EMIT mapChanged();
    m_surveying.start([=, this, adviser = m_adviser](const Job::Ticket& ticket) -> Job::Reply {
        for (int place = 0; place < std::ssize(moves) && !ticket.stop().stop_requested(); ++place) {
            if (!puzzle::whyIllegal(position, moves[place])) {
                ticket.send(
                    [this, place, rating = adviser->rate(position, moves[place], ticket.stop())] {
                        m_grades[place] = static_cast<int>(rating.grade);
                        m_extras[place] = rating.exact ? rating.extraMoves : 0;
                        if (!m_mapNews.isActive()) {
                            m_mapNews.start();
                        }
                    });
            }
        }
        return {};
    });
}

void Coach::clearMap() {
    m_surveying.cancel();
    m_grades.clear();
    m_extras.clear();
    Q_EMIT mapChanged();
}

void Coach::setWatching(bool watching) {
    if (std::exchange(m_watching, watching) != watching) {
        judge();
    }
}

QString Coach::verdict() const {
    if (!m_watching || puzzle::isWon(m_timeline.history().position())) {
        return {};
    }
    if (!m_standing) {
        return tr("Thinking…");
    }
    const puzzle::Outcome& here = m_standing->here;
    switch (here.status) {
    case Status::Optimal: {
        const QString ahead = tr("%n move(s) from here", nullptr, here.length());
        return extraMoves() > 0 ? tr("%1: %2 in all, where the shortest has %3")
                                      .arg(ahead)
                                      .arg(m_timeline.cursor() + here.length())
                                      .arg(m_standing->start.length())
                                : ahead;
    }
    case Status::BestFound:
        return tr("Can be won in %n move(s); the shortest is not known yet", nullptr,
                  here.length());
    case Status::Reveal:
        return tr("Not known while balls are hidden");
    case Status::Unknown:
        return tr("Not known yet");
    case Status::Unsolvable:
        break;
    }
    if (m_standing->losingMove) {
        return tr("Lost since move %1").arg(*m_standing->losingMove);
    }
    return m_standing->start.status == Status::Unsolvable ? tr("No solution from the start")
                                                          : tr("Lost");
}

Coach::Grade Coach::standing() const {
    if (!m_standing || !m_standing->here.isProved()) {
        return Grade::Unknown;
    }
    if (m_standing->here.status == Status::Unsolvable) {
        return Grade::Losing;
    }
    if (!m_standing->start.isProved()) {
        return Grade::Unknown;
    }
    return extraMoves() > 0 ? Grade::Costly : Grade::Best;
}

int Coach::lastWinnable() const {
    return m_standing ? m_standing->lastWinnable.value_or(-1) : -1;
}

MoveHighlight Coach::hint() const {
    const puzzle::History& history = m_timeline.history();
    // The board may ask after a move, and before the hint for the position before it is dropped.
    if (!m_hinted || m_hinted->moves.empty() ||
        puzzle::whyIllegal(history.position(), m_hinted->moves.front())) {
        return {};
    }
    MoveHighlight highlight =
        MoveHighlight::of(history.position(), m_hinted->moves.front(), history.puzzle().looks);
    if (m_hintStep == HintStep::Which) {
        highlight.description = words::describeStartOf(history.position(), m_hinted->moves.front(),
                                                       history.puzzle().looks);
        highlight.toHolder = highlight.toSlot = -1;
    }
    return highlight;
}

QString Coach::hintText() const {
    if (m_hintStep == HintStep::None) {
        return {};
    }
    if (!m_hinted) {
        return tr("Thinking…");
    }
    switch (m_hinted->status) {
    case Status::Optimal:
        return tr("Hint: %1").arg(hint().description);
    case Status::BestFound:
        return tr("Hint: %1. It wins, but is not proved best.").arg(hint().description);
    case Status::Reveal:
        return m_hinted->moves.empty()
                   ? words::verdictOn(*m_hinted)
                   : tr("Hint: %1. It leads to a hidden ball.").arg(hint().description);
    case Status::Unsolvable:
        return tr("No move wins from here.");
    case Status::Unknown:
        break;
    }
    return tr("Not known yet. Solve searches for longer.");
}

void Coach::follow() {
    m_hinting.cancel();
    m_hintStep = HintStep::None;
    m_hinted.reset();
    Q_EMIT hintChanged();
    clearMap();
    judge();
}

void Coach::judge() {
    m_standing.reset();
    m_judging.cancel();
    if (m_watching) {
        m_judging.start(
            [this, adviser = m_adviser, history = m_timeline.history()](const Job::Ticket& ticket) {
                return [this, standing = adviser->standingOf(history, ticket.stop())] {
                    setStanding(standing);
                };
            });
    }
    Q_EMIT verdictChanged();
}

void Coach::setStanding(const puzzle::Standing& standing) {
    m_standing = standing;
    Q_EMIT verdictChanged();
}

void Coach::setHinted(const puzzle::Outcome& outcome) {
    m_hinted = outcome;
    Q_EMIT hintChanged();
}

int Coach::extraMoves() const {
    return m_standing->start.status == Status::Optimal
               ? m_timeline.cursor() + m_standing->here.length() - m_standing->start.length()
               : 0;
}

} // namespace marblewise::app

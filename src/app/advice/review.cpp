#include "app/advice/review.h"

#include "words/verdicts.h"

namespace marblewise::app {

using Grade = puzzle::Rating::Grade;

Review::Review(Timeline& timeline, const Coach& coach) : m_timeline{timeline}, m_coach{coach} {
    connect(&timeline, &Timeline::retranslated, this, &Review::changed);
    connect(&timeline, &Timeline::loaded, this, &Review::close);
    connect(&timeline, &Timeline::historyChanged, this, [this] {
        if (isActive() && m_timeline.history().line() != m_moves) {
            close();
        }
    });
}

void Review::begin() {
    if (m_timeline.hasPath()) {
        m_timeline.dropPath();
    }
    m_moves = m_timeline.history().ownMoves();
    m_failure.clear();
    m_judgements.clear();
    m_job.start([this, adviser = m_coach.adviser(),
                 history = m_timeline.history()](const Job::Ticket& ticket) -> Job::Reply {
        for (int move = 0; move < history.length() && !ticket.stop().stop_requested(); ++move) {
            const puzzle::Position& position = history.positionAfter(move);
            const puzzle::Outcome before = adviser->outcomeOf(position, ticket.stop());
            Judgement judgement{adviser->rate(position, history.line()[move], ticket.stop())};
            if (!before.moves.empty()) {
                judgement.better = before.moves.front();
            }
            ticket.send([this, before, judgement] {
                if (m_judgements.empty()) {
                    m_shortest = before;
                }
                m_judgements.push_back(judgement);
                Q_EMIT changed();
            });
        }
        return {};
    });
    Q_EMIT changed();
}

void Review::close() {
    m_job.cancel();
    m_moves.clear();
    m_judgements.clear();
    Q_EMIT changed();
}

QString Review::summary() const {
    if (!m_failure.isEmpty()) {
        return m_failure;
    }
    const int played = static_cast<int>(m_moves.size());
    const int judged = static_cast<int>(m_judgements.size());
    if (judged < played) {
        return tr("Reviewing move %1 of %2…").arg(judged + 1).arg(played);
    }
    int slips = 0;
    int unknown = 0;
    for (int move = 0; move < judged; ++move) {
        slips += isSlip(move) ? 1 : 0;
        unknown += m_judgements[move].rating.grade == Grade::Unknown ? 1 : 0;
    }
    QString text = tr("%1. You played %2, with %n slip(s).", nullptr, slips)
                       .arg(words::verdictOn(m_shortest), words::moveCount(played));
    if (unknown > 0) {
        text += u' ' + tr("%n move(s) could not be judged in time.", nullptr, unknown);
    }
    return text;
}

bool Review::isSlip(int move) const {
    return move < std::ssize(m_judgements) && (m_judgements[move].rating.grade == Grade::Costly ||
                                               m_judgements[move].rating.grade == Grade::Losing);
}

QString Review::remarkOn(int move) const {
    if (!isSlip(move)) {
        const bool unknown =
            move < std::ssize(m_judgements) && m_judgements[move].rating.grade == Grade::Unknown;
        return unknown ? tr("Not known yet") : QString{};
    }
    const auto& [rating, better] = m_judgements[move];
    const QString cost = rating.grade == Grade::Losing ? tr("Loses the game.")
                         : rating.exact
                             ? tr("Costs %n move(s).", nullptr, rating.extraMoves)
                             : tr("Costs at least %n move(s).", nullptr, rating.extraMoves);
    const puzzle::History& history = m_timeline.history();
    return tr("%1 Better: %2")
        .arg(cost, words::describe(history.positionAfter(move), *better, history.puzzle().looks));
}

} // namespace marblewise::app

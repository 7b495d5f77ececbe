#include "app/advice/review.h"

#include "base/mapped.h"
#include "words/verdicts.h"

namespace marblewise::app {

using Grade = puzzle::Rating::Grade;

Review::Review(Timeline& timeline, const Coach& coach) : m_timeline{timeline}, m_coach{coach} {
    m_news.setSingleShot(true);
    connect(&m_news, &QTimer::timeout, this, &Review::changed);
    connect(this, &Review::wantedChanged, this, &Review::follow);
    connect(&timeline, &Timeline::historyChanged, this, &Review::follow);
    connect(&timeline, &Timeline::retranslated, this, &Review::changed);
}

void Review::follow() {
    const puzzle::History& history = m_timeline.history();
    const puzzle::Moves moves = m_isWanted ? history.line() : puzzle::Moves{};
    const bool isSameGame = m_opening == history.puzzle().opening;
    if (isSameGame && moves == m_moves) {
        return;
    }
    m_judgements.resize(isSameGame ? std::min(judged(), puzzle::commonLength(moves, m_moves)) : 0);
    m_opening = history.puzzle().opening;
    m_moves = moves;
    m_job.cancel();
    Q_EMIT changed();
    if (judged() == std::ssize(moves)) {
        return;
    }
    m_job.start([this, adviser = m_coach.adviser(), history,
                 first = judged()](const Job::Ticket& ticket) -> Job::Reply {
        adviser->rateLine(history, first, ticket.stop(), [&](const puzzle::Judgement& judgement) {
            ticket.send([this, judgement] {
                m_judgements.push_back(judgement);
                m_news.start();
                if (isSlip(judged() - 1)) {
                    m_timeline.noteHelp(); // The better move is told.
                }
            });
        });
        return {};
    });
}

QList<int> Review::slips() const {
    QList<int> moves;
    for (int move = 0; move < judged(); ++move) {
        if (isSlip(move)) {
            moves += move;
        }
    }
    return moves;
}

QList<int> Review::wasted() const {
    return mapped<QList>(slips(), [&](int move) { return m_judgements[move].rating.extraMoves; });
}

QString Review::summary() const {
    const auto isUnknown = [](const puzzle::Judgement& each) {
        return each.rating.grade == Grade::Unknown;
    };
    const auto unknown = static_cast<int>(std::ssize(m_moves) - judged() +
                                          std::ranges::count_if(m_judgements, isUnknown));
    const QString text = tr("%n slip(s).", nullptr, static_cast<int>(slips().size()));
    return unknown == 0 ? text : text + u' ' + tr("%n move(s) not judged.", nullptr, unknown);
}

bool Review::isSlip(int move) const {
    return move < judged() && (m_judgements[move].rating.grade == Grade::Costly ||
                               m_judgements[move].rating.grade == Grade::Losing);
}

QString Review::costOf(int move) const {
    if (move >= judged()) {
        return {};
    }
    const puzzle::Rating& rating = m_judgements[move].rating;
    switch (rating.grade) {
    case Grade::Best:
        return tr("best");
    case Grade::Costly:
        return (rating.exact ? QStringLiteral("+%1") : tr("+%1 or more")).arg(rating.extraMoves);
    case Grade::Losing:
        return tr("lost");
    case Grade::Unknown:
        return QStringLiteral("?");
    case Grade::AlreadyLost:
        break;
    }
    return {};
}

QString Review::remarkOn(int move) const {
    const puzzle::History& history = m_timeline.history();
    // The list may ask after the line has changed, and before this has followed it.
    if (!isSlip(move) || m_opening != history.puzzle().opening ||
        puzzle::commonLength(m_moves, history.line()) <= move) {
        return {};
    }
    return tr("Better: %1")
        .arg(words::describe(history.positionAfter(move), *m_judgements[move].best,
                             history.puzzle().looks));
}

} // namespace marblewise::app

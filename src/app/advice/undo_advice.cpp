#include "app/advice/undo_advice.h"

#include "puzzle/whereabouts.h"
#include "sort/counts.h"
#include "sort/hidden/hidden.h"
#include "sort/retrace.h"
#include "words/verdicts.h"

namespace marblewise::app {

using namespace std::chrono_literals;

UndoAdvice::UndoAdvice(Timeline& timeline, const Solver& solver)
    : m_timeline{timeline}, m_solver{solver} {
    connect(&solver, &Solver::changed, this, &UndoAdvice::follow);
    connect(&timeline, &Timeline::retranslated, this, &UndoAdvice::changed);
}

void UndoAdvice::take() {
    if (const auto found = m_found) {
        Q_EMIT taken(found->undone, !found->assumed.empty());
    }
}

QString UndoAdvice::text() const {
    if (!m_found) {
        return {};
    }
    QString text = tr("There was a solution %n move(s) ago.", nullptr, m_found->undos);
    if (!m_found->assumed.empty()) {
        QStringList moves;
        puzzle::Position position = m_found->undone.position();
        for (const puzzle::Move& move : m_found->assumed) {
            moves += words::describe(position, move, m_found->undone.puzzle().looks);
            position = puzzle::after(position, move);
        }
        text = (m_found->undos == 1 ? tr("One undo is enough, if your last move was %1.")
                                    : tr("%n undo(s) are enough, if your last moves were %1.",
                                         nullptr, m_found->undos))
                   .arg(moves.join(u"; ")) +
               u' ' + tr("If the phone shows something else then, send a new screenshot.");
    }
    return m_found->isFewest ? text : text + u' ' + tr("Whether fewer would do is not known.");
}

QString UndoAdvice::label() const {
    return m_found ? tr("Undo %n move(s)", nullptr, m_found->undos) : QString{};
}

std::optional<UndoAdvice::Found> UndoAdvice::alongTheLine(puzzle::History history,
                                                          const std::stop_token& stop) {
    const int from = history.cursor();
    bool isFewest = true;
    for (int cursor = from - 1; cursor >= 0 && !stop.stop_requested(); --cursor) {
        history.seek(cursor);
        const puzzle::Outcome outcome =
            puzzle::solve(history.position(), {500ms, Job::kBytesPerSearch}, stop);
        if (outcome.hasSolution()) {
            return Found{history, from - cursor, {}, isFewest};
        }
        isFewest = isFewest && outcome.isProved();
    }
    return std::nullopt;
}

std::optional<UndoAdvice::Found> UndoAdvice::byRetracing(const puzzle::History& history,
                                                         const std::stop_token& stop) {
    constexpr int kMostUndos = 8; // Phone games give about five.
    const auto& stuck = std::get<sort::Position>(history.position());
    const auto opening = history.cursor() > 0
                             ? std::optional{std::get<sort::Position>(history.puzzle().opening)}
                             : std::nullopt;
    // An opening that is half played is itself a screenshot from the middle of a game.
    const auto retreat =
        fewestUndos(stuck, opening && !looksHalfPlayed(*opening) ? opening : std::nullopt,
                    kMostUndos, {10s}, stop);
    if (!retreat) {
        return std::nullopt;
    }
    const auto located = locate(history, retreat->from);
    return Found{located ? located->history
                         : puzzle::History{{retreat->from, history.puzzle().looks}},
                 static_cast<int>(retreat->moves.size()),
                 {retreat->moves.begin(), retreat->moves.end()},
                 retreat->isFewest};
}

void UndoAdvice::follow() {
    const auto from = m_solver.verdict() == Solver::Verdict::Unsolvable
                          ? std::optional{m_solver.finding()->from}
                          : std::nullopt;
    if (std::exchange(m_from, from) == from) {
        return;
    }
    m_found.reset();
    m_job.cancel();
    Q_EMIT changed();
    if (!from) {
        return;
    }
    puzzle::History history = m_timeline.history();
    history.seek(*from);
    const auto* opening = std::get_if<sort::Position>(&history.puzzle().opening);
    if (opening != nullptr && hiddenCount(*opening) > 0) {
        return; // No earlier position is known to have a solution.
    }
    const bool canRetrace = opening != nullptr;
    const bool isGuessed = canRetrace && history.isGuessed();
    const bool startsMidGame = canRetrace && looksHalfPlayed(*opening);
    m_job.start([=, this](const Job::Ticket& ticket) {
        auto found = isGuessed ? std::nullopt : alongTheLine(history, ticket.stop());
        if (!found && (isGuessed || startsMidGame)) {
            found = byRetracing(history, ticket.stop());
        }
        return [this, found] {
            m_found = found;
            Q_EMIT changed();
        };
    });
}

} // namespace marblewise::app

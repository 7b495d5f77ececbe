#include "puzzle/advice.h"

namespace marblewise::puzzle {

using Grade = Rating::Grade;
using search::Status;

Rating rate(const Outcome& before, const Outcome& after) {
    if (before.status == Status::Unsolvable) {
        return {Grade::AlreadyLost};
    }
    if (before.hasSolution() && after.status == Status::Unsolvable) {
        return {Grade::Losing};
    }
    if (!before.hasSolution() || !after.hasSolution()) {
        return {};
    }
    if (after.length() + 1 <= before.lowerBound) {
        return {Grade::Best};
    }
    if (const int extra = after.lowerBound + 1 - before.length(); extra > 0) {
        return {Grade::Costly, extra, before.isProved() && after.isProved()};
    }
    return {};
}

Outcome Adviser::outcomeOf(const Position& position, const std::stop_token& stop) {
    {
        const std::scoped_lock lock{m_mutex};
        if (const auto known = m_known.find(notationOf(position)); known != m_known.end()) {
            return known->second;
        }
    }
    Outcome outcome = solve(position, m_limits, stop);
    // An outcome cut short by a limit is remembered too: the same limits would give the same.
    if (outcome.interruption != search::Interruption::Stopped) {
        remember(position, outcome);
    }
    return outcome;
}

void Adviser::remember(const Position& position, const Outcome& outcome) {
    constexpr std::size_t kMostRemembered = 20'000;
    const std::scoped_lock lock{m_mutex};
    if (m_known.size() == kMostRemembered) {
        m_known.clear();
    }
    if (Outcome& known = m_known[notationOf(position)]; !known.isProved()) {
        known = outcome;
    }
}

void Adviser::rateLine(const History& history, int first, const std::stop_token& stop,
                       const std::function<void(const Judgement&)>& tell) {
    const bool wins = isWon(history.positionAfter(history.length()));
    // What holds for all the moves that are left, once one position shows it.
    std::optional<Grade> rest;
    for (int move = first; move < history.length() && !stop.stop_requested(); ++move) {
        const Position& position = history.positionAfter(move);
        const Outcome before = rest ? Outcome{} : outcomeOf(position, stop);
        if (!rest && wins && before.lowerBound >= history.length() - move) {
            rest = Grade::Best;
        } else if (before.status == Status::Unsolvable) {
            rest = Grade::AlreadyLost;
        } else if (!rest && !before.isProved() && history.solvedFrom().value_or(move + 1) <= move) {
            rest = Grade::Unknown; // The solver has had longer than we would take.
        }
        tell({rest ? Rating{*rest} : rate(position, history.line()[move], stop),
              before.moves.empty() ? std::nullopt : std::optional{before.moves.front()}});
    }
}

Rating Adviser::rate(const Position& position, const Move& move, const std::stop_token& stop) {
    const Outcome before = outcomeOf(position, stop);
    return puzzle::rate(before,
                        before.hasSolution() ? outcomeOf(after(position, move), stop) : Outcome{});
}

Standing Adviser::standingOf(const History& history, const std::stop_token& stop) {
    Standing standing{outcomeOf(history.position(), stop),
                      outcomeOf(history.positionAfter(0), stop)};
    if (standing.here.status != Status::Unsolvable || !standing.start.hasSolution()) {
        return standing;
    }
    // A lost game stays lost, so the turn can be found by halving.
    int winnable = 0;
    int notKnownWinnable = history.cursor();
    while (notKnownWinnable - winnable > 1) {
        const int middle = (winnable + notKnownWinnable) / 2;
        (outcomeOf(history.positionAfter(middle), stop).hasSolution() ? winnable
                                                                      : notKnownWinnable) = middle;
    }
    standing.lastWinnable = winnable;
    if (outcomeOf(history.positionAfter(winnable + 1), stop).status == Status::Unsolvable) {
        standing.losingMove = winnable + 1;
    }
    return standing;
}

} // namespace marblewise::puzzle

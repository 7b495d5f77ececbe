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
    constexpr std::size_t kMostRemembered = 20'000;
    const std::string key = notationOf(position);
    {
        const std::scoped_lock lock{m_mutex};
        if (const auto known = m_known.find(key); known != m_known.end()) {
            return known->second;
        }
    }
    Outcome outcome = solve(position, m_limits, stop);
    // An outcome cut short by a limit is remembered too: the same limits would give the same.
    if (outcome.interruption != search::Interruption::Stopped) {
        const std::scoped_lock lock{m_mutex};
        if (m_known.size() == kMostRemembered) {
            m_known.clear();
        }
        m_known.emplace(key, outcome);
    }
    return outcome;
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

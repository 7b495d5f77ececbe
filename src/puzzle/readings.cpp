#include "puzzle/readings.h"

#include "base/mapped.h"
#include "sort/solver/solver.h"

#include <algorithm>
#include <map>

namespace marblewise::puzzle {
namespace {

using sort::Rule;

std::optional<int> movesBetween(const zuma::Position& first, const zuma::Position& second) {
    if (first.hand.size() - second.hand.size() > 1) {
        return std::nullopt;
    }
    const zuma::Position from = zuma::startOf(first);
    const zuma::Position to = zuma::startOf(second);
    if (zuma::isEquivalent(from, to)) {
        return 0;
    }
    const auto isSpent = [&](Colour colour) {
        return from.hasAnyBall ||
               std::ranges::count(from.hand, colour) > std::ranges::count(to.hand, colour);
    };
    const Balls offered = zuma::offeredHand(from);
    const auto change = std::ranges::mismatch(from.row, to.row).in1 - from.row.begin();
    const auto sameAtEnd =
        std::mismatch(from.row.rbegin(), from.row.rend(), to.row.rbegin(), to.row.rend()).first -
        from.row.rbegin();
    if (change + sameAtEnd + 1 < std::ssize(to.row)) { // A move changes one stretch of the row.
        return std::nullopt;
    }
    for (const Colour colour : offered) {
        for (int gap = 0; gap <= std::ssize(from.row) && isSpent(colour); ++gap) {
            // A ball either stays where the rows first differ, or joins a pair.
            const bool may =
                gap == change || (gap + 1 < std::ssize(from.row) && from.row[gap] == colour &&
                                  from.row[gap + 1] == colour);
            if (may && !from.row.empty() &&
                zuma::isEquivalent(zuma::play(from, {colour, gap}).after, to)) {
                return 1;
            }
        }
    }
    return std::nullopt;
}

/// By name where they have one, since a symbol depends on which colour a text names first.
std::vector<std::vector<std::string>> namedBallsOf(const Puzzle& puzzle) {
    return mapped(std::get<sort::Position>(puzzle.opening).tubes, [&](const sort::Tube& tube) {
        return mapped(tube.balls, [&](Colour colour) {
            const auto look = puzzle.looks.find(colour);
            return look == puzzle.looks.end() ? std::string{symbolOf(colour)} : look->second.name;
        });
    });
}

/// Whether the longer is the shorter with more of one colour at either end.
bool extends(const std::vector<std::string>& longer, const std::vector<std::string>& shorter) {
    const std::size_t added = longer.size() - shorter.size();
    const auto holds = [&](std::span<const std::string> kept, std::span<const std::string> more) {
        return std::ranges::equal(kept, shorter) &&
               std::ranges::count(more, more[0]) == std::ssize(more);
    };
    const std::span all{longer};
    return holds(all.first(shorter.size()), all.last(added)) ||
           holds(all.last(shorter.size()), all.first(added));
}

} // namespace

sort::Position readAs(Reading other, sort::Position level, Order order) {
    level.rule = other.rule;
    if (other.order != order) {
        std::ranges::for_each(level.tubes, std::ranges::reverse, &sort::Tube::balls);
    }
    return level;
}

std::vector<Reading> otherReadings(Reading taken, Assumed assumed) {
    std::vector<Reading> others;
    for (const Order order : {taken.order, opposite(taken.order)}) {
        for (const Rule rule : {Rule::Ball, Rule::Pour, Rule::Run, Rule::Drain}) {
            if ((rule == taken.rule || assumed.rule) && (order == taken.order || assumed.order) &&
                Reading{rule, order} != taken) {
                others.push_back({rule, order});
            }
        }
    }
    std::ranges::stable_partition(others, [](Reading other) { return other.rule != Rule::Drain; });
    return others;
}

std::optional<Reading> readingThatWins(const sort::Position& level, Order order, Assumed assumed,
                                       std::span<const Move> moves) {
    for (const Reading other : otherReadings({level.rule, order}, {true, assumed.order})) {
        const Replay replay = replayByTheRule(readAs(other, level, order), moves);
        if (!replay.refusal && isWon(replay.reached)) {
            return other;
        }
    }
    return std::nullopt;
}

std::optional<Rule> ruleOfCounts(std::span<const CountedLevel> levels,
                                 const std::stop_token& stop) {
    // Limits that keep reading quick, and its result the same on every machine.
    constexpr search::Limits kLimits{.memoryBytes = 64 * search::kMegabyte, .nodes = 100'000};
    const auto scoreOf = [&](Rule rule) {
        int score = 0;
        for (auto [level, moves] : levels) {
            level.rule = rule;
            const sort::Outcome outcome = sort::solve(level, kLimits, stop);
            score += outcome.refutes(moves) ? -1 : int{outcome.length() == moves};
        }
        return score;
    };
    const int ball = scoreOf(Rule::Ball);
    const int pour = scoreOf(Rule::Pour);
    if (std::max(ball, pour) > 0) {
        return ball == pour ? std::nullopt : std::optional{ball > pour ? Rule::Ball : Rule::Pour};
    }
    return scoreOf(Rule::Run) > 0 ? std::optional{Rule::Run} : std::nullopt;
}

std::optional<int> movesBetween(const Puzzle& first, const Puzzle& second) {
    if (gameOf(first.opening) != gameOf(second.opening)) {
        return std::nullopt;
    }
    if (const auto* row = std::get_if<zuma::Position>(&first.opening)) {
        return movesBetween(*row, std::get<zuma::Position>(second.opening));
    }
    const auto before = namedBallsOf(first);
    const auto after = namedBallsOf(second);
    if (before == after || before.size() != after.size()) {
        return before == after ? std::optional{0} : std::nullopt;
    }
    std::multimap<std::ptrdiff_t, std::size_t> changed; // By the number of balls gained.
    for (std::size_t tube = 0; tube < before.size(); ++tube) {
        if (before[tube] != after[tube]) {
            changed.emplace(std::ssize(after[tube]) - std::ssize(before[tube]), tube);
        }
    }
    const auto [lost, from] = *changed.begin();
    const auto [gained, to] = *changed.rbegin();
    return changed.size() == 2 && gained > 0 && lost == -gained &&
                   extends(before[from], after[from]) && extends(after[to], before[to])
               ? std::optional{1}
               : std::nullopt;
}

} // namespace marblewise::puzzle

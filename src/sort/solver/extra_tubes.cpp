#include "search/budget.h"
#include "sort/hidden/hidden.h"
#include "sort/solver/lost_by_counts.h"
#include "sort/solver/solver.h"
#include "sort/solver/spaces/special_space.h"

#include <algorithm>
#include <set>

namespace marblewise::sort {
namespace {

/// So many slots, as full tubes and a last one that may be shorter.
std::vector<int> capacitiesOf(int slots, int fullSize) {
    std::vector<int> capacities;
    for (; slots > 0; slots -= fullSize) {
        capacities.push_back(std::min(slots, fullSize));
    }
    return capacities;
}

constexpr int kParts = 4;

/// A part of what is left, so that one hard size cannot keep the larger ones from being tried.
search::Limits firstLookWithin(search::Limits limits) {
    constexpr std::uint64_t kMostNodes = 1'000'000;
    limits.nodes = std::min(kMostNodes, limits.nodes.value_or(kParts * kMostNodes) / kParts);
    if (limits.time) {
        *limits.time /= kParts;
    }
    return limits;
}

/// With the most help, a level that only lacks room is solved at once. Any other gets a short
/// search.
search::Limits limitsWorthSpendingOn(const Position& mostHelped, const search::Limits& limits,
                                     const std::stop_token& stop) {
    constexpr std::uint64_t kFewNodes = 100'000;
    search::Budget budget{limits, stop};
    const Outcome outcome = findAnySolution(
        mostHelped, firstLookWithin(budget.remainingUpTo(kParts * kFewNodes)), stop);
    budget.spend(outcome.nodes);
    return outcome.hasSolution() ? budget.remaining() : budget.remainingUpTo(kFewNodes);
}

/// Each way to unlock tubes, the fewest first. Of tubes that are alike, the first are taken.
std::vector<ExtraTubes> waysToUnlock(const Position& position) {
    constexpr std::size_t kMostWays = 4096;
    std::vector<ExtraTubes> ways(1);
    for (std::size_t next = 0; next < ways.size() && ways.size() < kMostWays; ++next) {
        std::set<Tube> tried;
        const int first = ways[next].unlocked.empty() ? 0 : ways[next].unlocked.back() + 1;
        for (int tube = first; tube < position.tubeCount(); ++tube) {
            const Tube& locked = position.tubes[tube];
            if (has(locked.marks, Mark::Kind::Locked) && tried.insert(locked).second) {
                ways.push_back(ways[next]);
                ways.back().unlocked.push_back(tube);
            }
        }
    }
    return {ways.begin() + 1, ways.end()};
}

ExtraTubes mostHelpFor(const Position& position) {
    ExtraTubes most{.capacities = std::vector(kMaxTubes - position.tubeCount(), position.capacity)};
    for (int tube = 0; tube < position.tubeCount(); ++tube) {
        if (has(position.tubes[tube].marks, Mark::Kind::Locked)) {
            most.unlocked.push_back(tube);
        }
    }
    return most;
}

/// The least help first.
std::vector<ExtraTubes> helpsFor(const Position& position) {
    std::vector<ExtraTubes> helps = waysToUnlock(position);
    const std::vector<int> locked = mostHelpFor(position).unlocked;
    // So many ways that they were cut short leave the last of them untried.
    const bool isComplete = locked.empty() || helps.back().unlocked == locked;
    for (ExtraTubes& help : helps) {
        help.smallestProved = true;
    }
    for (int slots = isComplete ? 1 : 0;
         slots <= (kMaxTubes - position.tubeCount()) * position.capacity; ++slots) {
        helps.push_back({locked, capacitiesOf(slots, position.capacity), isComplete});
    }
    return helps;
}

} // namespace

Position helpedBy(const ExtraTubes& help, Position position) {
    for (const int tube : help.unlocked) {
        std::erase(position.tubes[tube].marks, Mark{Mark::Kind::Locked});
    }
    for (const int capacity : help.capacities) {
        position.tubes.push_back(
            {{}, capacity, capacity < position.capacity ? Marks{{Mark::Kind::Spare}} : Marks{}});
    }
    return position;
}

std::optional<Problem> whyNoTubeHelps(const Position& position) {
    const Position helped = helpedBy(mostHelpFor(position), position);
    if (auto reason = whyLostByCounts(helped); reason || hiddenCount(helped) > 0) {
        return reason;
    }
    const TubeTable table{helped};
    return SpecialSpace{table}.isLost() ? std::optional{Problem{Problem::Code::FixedBallsAreStuck}}
                                        : std::nullopt;
}

ExtraTubes smallestExtraTubes(const Position& position, const search::Limits& limits,
                              const std::stop_token& stop) {
    if (auto reason = whyNoTubeHelps(position); reason || hiddenCount(position) > 0) {
        return {.whyNoneHelps = std::move(reason)};
    }
    const Position mostHelped = helpedBy(mostHelpFor(position), position);
    search::Budget budget{limitsWorthSpendingOn(mostHelped, limits, stop), stop};
    const auto tryWith = [&](const ExtraTubes& help, const search::Limits& share) {
        Outcome outcome = findAnySolution(helpedBy(help, position), share, stop);
        budget.spend(outcome.nodes + 1);
        return outcome;
    };
    ExtraTubes enough;
    std::vector<ExtraTubes> undecided;
    for (const ExtraTubes& help : helpsFor(position)) {
        const Outcome outcome = tryWith(help, firstLookWithin(budget.remaining()));
        if (outcome.hasSolution()) {
            enough = help;
        } else if (!outcome.isProved()) {
            undecided.push_back(help);
        }
        if (outcome.hasSolution() || budget.exhausted()) {
            break;
        }
    }
    bool isProved = true;
    for (const ExtraTubes& help : undecided) {
        const Outcome outcome = tryWith(help, budget.remaining());
        if (outcome.hasSolution()) {
            enough = help;
            break;
        }
        isProved = isProved && outcome.isProved();
    }
    enough.smallestProved &= isProved;
    return enough;
}

} // namespace marblewise::sort

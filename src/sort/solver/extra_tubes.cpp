#include "search/budget.h"
#include "sort/solver/solver.h"

#include <algorithm>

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

/// A part of what is left, so that one hard size cannot keep the larger ones from being tried.
search::Limits firstLookWithin(search::Limits limits) {
    constexpr int kParts = 4;
    constexpr std::uint64_t kMostNodes = 1'000'000;
    limits.nodes = std::min(kMostNodes, limits.nodes.value_or(kParts * kMostNodes) / kParts);
    if (limits.time) {
        *limits.time /= kParts;
    }
    return limits;
}

} // namespace

ExtraTubes smallestExtraTubes(const Position& position, const search::Limits& limits,
                              const std::stop_token& stop) {
    search::Budget budget{limits, stop};
    const auto tryWith = [&](int slots, const search::Limits& share) {
        Position helped = position;
        for (const int capacity : capacitiesOf(slots, position.capacity)) {
            helped.tubes.push_back({{}, capacity});
        }
        Outcome outcome = findAnySolution(helped, share, stop);
        budget.spend(outcome.nodes);
        return outcome;
    };

    const int mostSlots = (kMaxTubes - position.tubeCount()) * position.capacity;
    int enough = 0;
    std::vector<int> undecided;
    for (int slots = 1; slots <= mostSlots && enough == 0 && !budget.exhausted(); ++slots) {
        const Outcome outcome = tryWith(slots, firstLookWithin(budget.remaining()));
        if (outcome.hasSolution()) {
            enough = slots;
        } else if (!outcome.isProved()) {
            undecided.push_back(slots);
        }
    }
    bool isProved = true;
    for (const int slots : undecided) {
        const Outcome outcome = tryWith(slots, budget.remaining());
        if (outcome.hasSolution()) {
            enough = slots;
            break;
        }
        isProved = isProved && outcome.isProved();
    }
    return {capacitiesOf(enough, position.capacity), isProved && enough > 0};
}

} // namespace marblewise::sort

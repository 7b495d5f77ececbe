#include "sort/solver.h"

#include "sort/beam.h"
#include "sort/best_first.h"
#include "sort/pour_space.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

constexpr std::uint64_t kFirstSlice = 4096;
constexpr std::size_t kFirstWidth = 8;
constexpr std::size_t kWidestBeam = std::size_t{1} << 15;

/// `pour` solves the same levels as `ball`, whose space is the smaller.
Rule cheapestRuleLike(Rule rule) {
    return rule == Rule::Run ? Rule::Run : Rule::Ball;
}

/// Takes turns between the proof, the search for any solution, and ever wider beams.
void findShortest(Space& space, Rule rule, search::Budget& budget, Findings& findings) {
    const auto isOver = [&] { return findings.isSettled() || budget.exhausted(); };
    BestFirst proof{space, BestFirst::Aim::Shortest, budget, findings};
    proof.advance(kFirstSlice);
    if (isOver()) {
        return;
    }
    PourSpace plain{space.catalogue(), cheapestRuleLike(rule)};
    std::optional<BestFirst> greedy{std::in_place, plain, BestFirst::Aim::Any, budget, findings};
    std::size_t width = kFirstWidth;
    for (std::uint64_t slice = kFirstSlice; !isOver(); slice *= 2, width *= 2) {
        if (!findings.hasSolution()) {
            greedy->advance(slice);
        }
        if (findings.hasSolution()) {
            greedy.reset();
        }
        if (!isOver() && width <= kWidestBeam) {
            searchBeam(space, width, budget, findings);
        }
        if (!isOver()) {
            proof.advance(slice);
        }
    }
}

Outcome findAny(const Position& position, search::Budget& budget) {
    const Catalogue catalogue{position};
    Findings findings{position.rule, budget};
    findings.raiseLowerBound(PourSpace{catalogue, position.rule}.start().bound);
    PourSpace space{catalogue, cheapestRuleLike(position.rule)};
    BestFirst greedy{space, BestFirst::Aim::Any, budget, findings};
    const auto isOver = [&] {
        return findings.hasSolution() || findings.isSettled() || budget.exhausted();
    };
    std::size_t width = kFirstWidth;
    for (std::uint64_t slice = kFirstSlice; !isOver(); slice *= 2, width *= 2) {
        greedy.advance(slice);
        if (!isOver() && width <= kWidestBeam) {
            searchBeam(space, width, budget, findings);
        }
    }
    return findings.outcome();
}

} // namespace

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& progress) {
    search::Budget budget{limits, stop};
    const Catalogue catalogue{position};
    Findings findings{position.rule, budget, progress};
    PourSpace space{catalogue, position.rule};
    findShortest(space, position.rule, budget, findings);
    return findings.outcome();
}

Outcome findAnySolution(const Position& position, const search::Limits& limits,
                        const std::stop_token& stop) {
    search::Budget budget{limits, stop};
    return findAny(position, budget);
}

ExtraTubes smallestExtraTubes(const Position& position, const search::Limits& limits,
                              const std::stop_token& stop) {
    search::Budget budget{limits, stop};
    Position helped = position;
    std::vector<int> capacities;
    while (helped.tubeCount() < kMaxTubes && !budget.exhausted()) {
        helped.tubes.emplace_back();
        capacities.emplace_back();
        for (int capacity = 1; capacity <= position.capacity && !budget.exhausted(); ++capacity) {
            helped.tubes.back().capacity = capacities.back() = capacity;
            if (findAny(helped, budget).hasSolution()) {
                return {capacities, true};
            }
        }
    }
    return {};
}

} // namespace marblewise::sort

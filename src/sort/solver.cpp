#include "sort/solver.h"

#include "search/budget.h"
#include "sort/notation.h"

#include <deque>
#include <set>

namespace marblewise::sort {

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& /*progress*/) {
    search::Budget budget{limits, stop};
    std::set<std::string> seen{notationOf(position)};
    std::deque<std::pair<Position, std::vector<Move>>> open{{position, {}}};
    for (; !open.empty(); open.pop_front()) {
        const auto& [here, moves] = open.front();
        const int depth = static_cast<int>(moves.size());
        if (isWon(here)) {
            return {search::Status::Optimal, moves, depth};
        }
        if (!budget.spend()) {
            return {.lowerBound = depth, .interruption = budget.interruption()};
        }
        for (const Move move : legalMoves(here)) {
            if (Position next = play(here, move).after; seen.insert(notationOf(next)).second) {
                open.emplace_back(std::move(next), moves).second.push_back(move);
            }
        }
    }
    return {.status = search::Status::Unsolvable};
}

Outcome findAnySolution(const Position& position, const search::Limits& limits,
                        const std::stop_token& stop) {
    return solve(position, limits, stop);
}

ExtraTubes smallestExtraTubes(const Position& position, const search::Limits& limits,
                              const std::stop_token& stop) {
    bool proved = true;
    for (int capacity = 1; capacity <= position.capacity; ++capacity) {
        Position helped = position;
        helped.tubes.push_back({{}, capacity});
        const Outcome outcome = findAnySolution(helped, limits, stop);
        if (outcome.hasSolution()) {
            return {{capacity}, proved};
        }
        proved = proved && outcome.isProved();
    }
    return {};
}

} // namespace marblewise::sort

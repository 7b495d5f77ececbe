#include "study/move_map.h"

#include "search/turns.h"
#include "study/spaces.h"

namespace marblewise::study {

std::vector<RatedMove> moveMapOf(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                                 const search::Limits& limits, const std::stop_token& stop) {
    const puzzle::Position start = puzzle::startOf(opening);
    std::vector<RatedMove> map;
    if (puzzle::isWon(start)) {
        return map;
    }
    std::visit(
        [&](const auto& own) {
            for (const auto move : spaceOf(own).movesFrom(own)) {
                map.push_back({move});
            }
        },
        start);
    search::Turns turns{limits, stop, static_cast<int>(map.size())};
    for (RatedMove& each : map) {
        const auto solveAfter = [&](const search::Budget& turn) {
            return puzzle::solve(puzzle::after(start, each.move), turn.remaining(), stop);
        };
        each.rating = puzzle::rate(outcome, outcome.hasSolution() ? turns.take(solveAfter)
                                                                  : puzzle::Outcome{});
    }
    return map;
}

} // namespace marblewise::study

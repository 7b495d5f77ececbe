#include "zuma/solver.h"

#include "search/budget.h"

namespace marblewise::zuma {
namespace {

bool clears(const Position& position, int movesLeft, std::vector<Move>& moves,
            search::Budget& budget) {
    if (isWon(position) || movesLeft == 0) {
        return isWon(position);
    }
    for (const Colour colour : position.hand) {
        for (int gap = 0; gap <= std::ssize(position.row) && budget.spend(); ++gap) {
            moves.push_back({colour, gap});
            if (clears(play(position, moves.back()).after, movesLeft - 1, moves, budget)) {
                return true;
            }
            moves.pop_back();
        }
    }
    return false;
}

} // namespace

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& progress) {
    search::Budget budget{limits, stop};
    Outcome outcome;
    for (; outcome.lowerBound <= std::ssize(position.hand); ++outcome.lowerBound) {
        if (progress) {
            progress(outcome);
        }
        if (clears(startOf(position), outcome.lowerBound, outcome.moves, budget)) {
            outcome.status = search::Status::Optimal;
            return outcome;
        }
        if (budget.exhausted()) {
            outcome.interruption = budget.interruption();
            return outcome;
        }
    }
    return {.status = search::Status::Unsolvable};
}

} // namespace marblewise::zuma

#include "bench/textbook.h"

#include "base/overloaded.h"
#include "support/sort_oracle.h"
#include "support/zuma_oracle.h"

#include <map>

namespace marblewise::bench {
namespace {

/// Whatever lies above a bottom run must move, and so must all but one bottom run of a colour.
int simpleBound(const sort::Position& level) {
    const bool byBall = level.rule == sort::Rule::Ball;
    std::array<int, 128> mayStay{};
    int moves = 0;
    for (const sort::Tube& tube : level.tubes) {
        int bottom = 0;
        for (int slot = 0; slot < tube.size(); ++slot) {
            const bool counts = byBall || slot == 0 || tube.balls[slot] != tube.balls[slot - 1];
            moves += counts ? 1 : 0;
            bottom += counts && bottom == slot && tube.balls[slot] == tube.balls[0] ? 1 : 0;
        }
        if (bottom > 0) {
            int& best = mayStay[static_cast<unsigned char>(tube.balls[0])];
            moves -= std::max(bottom - best, 0);
            best = std::max(best, bottom);
        }
    }
    return moves;
}

std::optional<int> aStar(const sort::Position& start) {
    std::unordered_map<std::string, int> depths{{sort::oracle::keyOf(start), 0}};
    std::map<int, std::vector<std::pair<sort::Position, int>>> open;
    open[simpleBound(start)].emplace_back(start, 0);
    while (!open.empty()) {
        auto& cheapest = open.begin()->second;
        const auto [level, depth] = std::move(cheapest.back());
        cheapest.pop_back();
        if (cheapest.empty()) {
            open.erase(open.begin());
        }
        if (isWon(level)) {
            return depth;
        }
        for (const sort::Move move : legalMoves(level)) {
            sort::Position next = play(level, move).after;
            const auto [known, isNew] = depths.try_emplace(sort::oracle::keyOf(next), depth + 1);
            if (isNew || known->second > depth + 1) {
                known->second = depth + 1;
                open[depth + 1 + simpleBound(next)].emplace_back(next, depth + 1);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<int> textbookAnswer(const puzzle::Position& position) {
    return std::visit(
        Overloaded{[](const zuma::Position& row) { return zuma::oracle::fewestMoves(row); },
                   [](const sort::Position& level) { return aStar(level); }},
        position);
}

} // namespace marblewise::bench

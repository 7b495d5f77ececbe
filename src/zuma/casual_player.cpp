#include "zuma/casual_player.h"

#include "base/random.h"

#include <algorithm>

namespace marblewise::zuma {
namespace {

/// A casual player puts a ball beside its like, and prefers to complete a group.
bool casualPlayerMakesPar(Position position, int par, Random& random) {
    constexpr int kLureOfGroup = 4;
    std::vector<Move> moves;
    for (int played = 0; played < par && !isWon(position); ++played) {
        moves.clear();
        for (int gap = 0; gap < std::ssize(position.row); ++gap) {
            const Colour colour = position.row[gap];
            if (position.hasAnyBall || std::ranges::count(position.hand, colour) > 0) {
                const bool completes = gap > 0 && position.row[gap - 1] == colour;
                moves.insert(moves.end(), completes ? kLureOfGroup : 1, {colour, gap});
            }
        }
        if (moves.empty()) {
            return false;
        }
        position = play(position, moves[random.below(static_cast<int>(moves.size()))]).after;
    }
    return isWon(position);
}

} // namespace

int casualMisses(const Position& position, int par, int games) {
    Random random{0};
    int misses = 0;
    for (int game = 0; game < games; ++game) {
        misses += casualPlayerMakesPar(position, par, random) ? 0 : 1;
    }
    return misses;
}

} // namespace marblewise::zuma

#include "sort/casual_player.h"

#include "base/random.h"

namespace marblewise::sort {
namespace {

/// A casual player moves whole runs: onto their like, or failing that into an empty tube. Every
/// rule allows that.
std::vector<Move> casualMoves(const Position& level) {
    std::vector<Move> joining;
    std::vector<Move> parking;
    for (int from = 0; from < level.tubeCount(); ++from) {
        const Tube& source = level.tubes[from];
        const int run = liftedFrom(source, level.rule);
        for (int to = 0; to < level.tubeCount() && run > 0; ++to) {
            const Tube& target = level.tubes[to];
            const Colour colour = source.leavingBall(level.rule);
            if (to == from || target.room() < run || whyNotTake(target.marks, colour)) {
                continue;
            }
            if (target.balls.empty() && run < source.size()) {
                parking.push_back({from, to});
            } else if (!target.balls.empty() && target.balls.back() == colour) {
                joining.push_back({from, to});
            }
        }
    }
    return joining.empty() ? parking : joining;
}

/// Each move joins two runs or removes a break, so the game ends.
bool casualPlayerWins(Position level, Random& random) {
    level.rule = level.rule == Rule::Drain ? Rule::Drain : Rule::Run;
    for (auto moves = casualMoves(level); !moves.empty() && !isWon(level);
         moves = casualMoves(level)) {
        advance(level, moves[random.below(static_cast<int>(moves.size()))]);
    }
    return isWon(level);
}

} // namespace

int casualLosses(const Position& level, int games) {
    Random random{0};
    int losses = 0;
    for (int game = 0; game < games; ++game) {
        losses += casualPlayerWins(level, random) ? 0 : 1;
    }
    return losses;
}

} // namespace marblewise::sort

#pragma once

#include "zuma/solver/span_table.h"

#include <bitset>
#include <span>

namespace marblewise::zuma {

using HueSet = std::bitset<kMaxHues>;

/// A search for the shortest parse that keeps within the hand.
struct FrontQuery {
    int maxMoves;
    /// Other hues may be overspent. Holds each hue that has a surcharge or that a floor rations.
    HueSet watched;
    int width; ///< The most hands kept for one item.
    std::span<const Floor> floors;
    bool countsDeadlocks; ///< Whether a sure deadlock costs its extra move.
};

struct FrontAnswer {
    int moves = kNever;     ///< With floors and deadlocks counted in; kNever if no parse was found.
    bool isComplete = true; ///< No hand was dropped for want of width, so none is shorter.
};

/// Works out the Pareto set of hands for each item that a short enough parse can hold, by the
/// costs of a filled table. The answer means nothing if the budget ran out.
FrontAnswer searchFronts(const SpanTable& table, const Board& board, const FrontQuery& query,
                         search::Budget& budget, Parse& parse);

} // namespace marblewise::zuma

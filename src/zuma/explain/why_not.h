#pragma once

#include "search/limits.h"
#include "zuma/rules.h"

#include <stop_token>

namespace marblewise::zuma {

/// Why a puzzle has no solution, and what can be done about it. See docs/explanations.md.
struct WhyNot {
    std::optional<Problem> reason; ///< Only where there is a simple one.
    /// Balls to add to the hand, within its limit. The solver has found a win with them.
    std::optional<Balls> extraBalls;
    /// Fewer would not do. Without extraBalls: nothing within the hand's limit would.
    bool extraProvedFewest = false;
    /// From startOf(position), the moves that leave the fewest balls in the row. May be empty.
    std::vector<Move> bestLine;
    int ballsLeft = 0;
    bool bestLineProved = false; ///< No line leaves fewer balls.
};

/// The position must be unsolvable.
WhyNot whyNot(const Position& position, const search::Limits& limits = {},
              const std::stop_token& stop = {});

} // namespace marblewise::zuma

#pragma once

#include "zuma/rules.h"

#include <span>

namespace marblewise::zuma {

/// A game as one picture: every ball that is ever in the row, and which of them vanish together.
struct Arcs {
    struct Ball {
        Colour colour;
        int move = 0; ///< The one that inserted it, from 1. 0 for a ball of the opening.
    };
    /// A group that vanishes. Two arcs nest or lie apart, and never cross.
    struct Arc {
        std::vector<int> balls; ///< From left to right.
        int cost = 0;           ///< How many of them were inserted.
        int level = 1;          ///< One more than the highest arc within it.
    };

    std::vector<Ball> balls;
    std::vector<Arc> arcs; ///< In the order in which they vanish.
};

/// The moves must be legal.
Arcs arcsOf(const Position& opening, std::span<const Move> moves);

} // namespace marblewise::zuma

#pragma once

#include "zuma/rules.h"

namespace marblewise::zuma {

/// What is remarkable about a move.
struct MoveLabel {
    bool splitsPair = false; ///< It goes between two balls of one other colour.
    bool spacer = false;     ///< The row holds no ball of its colour.
    int waves = 0;           ///< The groups that vanish. Two or more are a cascade.

    bool operator==(const MoveLabel&) const = default;
};

/// The position must be settled, and the move legal in it.
MoveLabel labelOf(const Position& position, Move move);

} // namespace marblewise::zuma

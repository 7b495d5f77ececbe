#include "zuma/explain/labels.h"

#include <algorithm>

namespace marblewise::zuma {

MoveLabel labelOf(const Position& position, Move move) {
    const Balls& row = position.row;
    const bool isInPair =
        move.gap > 0 && move.gap < std::ssize(row) && row[move.gap - 1] == row[move.gap];
    return {.splitsPair = isInPair && row[move.gap] != move.colour,
            .spacer = std::ranges::find(row, move.colour) == row.end(),
            .waves = static_cast<int>(play(position, move).waves.size())};
}

} // namespace marblewise::zuma

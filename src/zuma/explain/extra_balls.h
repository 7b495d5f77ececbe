#pragma once

#include "search/budget.h"
#include "zuma/solver/board.h"

#include <optional>

namespace marblewise::zuma {

struct ExtraBalls {
    std::optional<Counts> counts; ///< May hold hues past those of the board.
    bool isProved = false;        ///< Fewer would not do; or none would, if there are no counts.
};

/// The fewest balls to add to the hand so that it clears the row, which must not be empty.
ExtraBalls fewestExtraBalls(const Board& board, search::Budget& budget);

} // namespace marblewise::zuma

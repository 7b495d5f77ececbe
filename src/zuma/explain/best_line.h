#pragma once

#include "search/limits.h"
#include "zuma/solver/board.h"

#include <stop_token>

namespace marblewise::zuma {

struct BestLine {
    Line moves;
    int ballsLeft = 0;
    bool isProved = false; ///< No line leaves fewer.
};

/// The moves that leave the fewest balls in a row that cannot be cleared. Where a proof is out of
/// reach, it ends by itself after a second or so of work.
BestLine bestLineOn(const Board& board, const search::Limits& limits, const std::stop_token& stop);

} // namespace marblewise::zuma

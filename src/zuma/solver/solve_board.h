#pragma once

#include "zuma/solver/bounds.h"
#include "zuma/solver/span_bound.h"

namespace marblewise::zuma {

/// The solver, for callers that put many boards to it within one budget. Goes on until the bounds
/// are settled or the budget runs out. The row must not be empty.
void solveBoard(const Board& board, SpanBound& bound, search::Budget& budget, Bounds& bounds);

} // namespace marblewise::zuma

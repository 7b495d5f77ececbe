#pragma once

#include "zuma/solver/bounds.h"
#include "zuma/solver/span_bound.h"

namespace marblewise::zuma {

/// Iterative deepening over every insertion, cut by the span bound. Goes on until the bounds are
/// settled or the budget runs out.
void searchMoves(const Board& board, SpanBound& bound, search::Budget& budget, Bounds& bounds);

} // namespace marblewise::zuma

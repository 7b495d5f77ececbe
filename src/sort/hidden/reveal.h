#pragma once

#include "sort/solver/solver.h"

namespace marblewise::sort {

/// Solves a valid level from startOf(position), if no ball is hidden there.
///
/// Otherwise the status is Reveal, with a short run of moves that uncovers a hidden ball and keeps
/// the most sampled completions solvable; with none if such a ball is on top already. Unsolvable
/// holds for every completion.
Outcome solveOrReveal(const Position& position, const search::Limits& limits = {},
                      const std::stop_token& stop = {},
                      const search::Progress<Move>& progress = {});

} // namespace marblewise::sort

#pragma once

#include "search/outcome.h"
#include "zuma/rules.h"

#include <stop_token>

namespace marblewise::zuma {

using Outcome = search::Outcome<Move>;

/// The fewest moves that clear the row, counted from startOf(position). The position must be
/// valid, or reached by play from a valid one. docs/zuma-solver.md gives the method.
Outcome solve(const Position& position, const search::Limits& limits = {},
              const std::stop_token& stop = {}, const search::Progress<Move>& progress = {});

} // namespace marblewise::zuma

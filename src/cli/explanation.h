#pragma once

#include "cli/json.h"
#include "puzzle/puzzle.h"

#include <stop_token>

/// What `solve --explain` adds. Both functions search further, within the limits.
namespace marblewise::cli {

/// Lines to follow the steps of the solution. Empty if there is nothing to add. `output` is the
/// user's own answer.
QString explanationLines(const puzzle::Puzzle& puzzle, std::optional<int> output,
                         const puzzle::Outcome& outcome, const search::Limits& limits,
                         const std::stop_token& stop);

JsonLine explanationJson(const puzzle::Puzzle& puzzle, const puzzle::Outcome& outcome,
                         const search::Limits& limits, const std::stop_token& stop);

} // namespace marblewise::cli

#pragma once

#include "sort/rules.h"

namespace marblewise::sort {

/// What shows, with no search, that a level has no solution, whatever its hidden balls are.
std::optional<Problem> whyLostByCounts(const Position& position);

/// The tubes that stay closed, even if all the balls in reach finish tubes.
std::vector<int> closedForGood(const Position& position);

} // namespace marblewise::sort

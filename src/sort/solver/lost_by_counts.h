#pragma once

#include "sort/rules.h"

namespace marblewise::sort {

/// What shows, with no search, that a level has no solution. Nothing while a ball is hidden.
std::optional<Problem> whyLostByCounts(const Position& position);

} // namespace marblewise::sort

#pragma once

#include "sort/rules.h"

namespace marblewise::sort {

/// In how many of so many games a simulated player, who looks no move ahead, gets stuck. It is the
/// same on every run and platform.
int casualLosses(const Position& level, int games);

} // namespace marblewise::sort

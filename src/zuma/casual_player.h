#pragma once

#include "zuma/rules.h"

namespace marblewise::zuma {

/// In how many of so many games a simulated player, who looks no move ahead, does not clear the
/// row within par. It is the same on every run and platform.
int casualMisses(const Position& position, int par, int games);

} // namespace marblewise::zuma

#pragma once

#include "sort/solver/space.h"

namespace marblewise::sort {

// Guesses by which a search chooses among positions, lowest first. They prove nothing.

/// How far a position is from any solution, whatever its length.
int difficultyOf(const Catalogue& catalogue, const Child& child, int cost);

/// How long a solution through a position will be, if `cost` moves led to it.
int expectedLengthOf(const Catalogue& catalogue, const Child& child, int cost);

using Estimate = int (*)(const Catalogue&, const Child&, int cost);

} // namespace marblewise::sort

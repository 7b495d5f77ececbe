#pragma once

#include "sort/solver/space.h"

namespace marblewise::sort {

// Guesses by which a search chooses among positions, lowest first. They prove nothing.

/// How far a position is from any solution, whatever its length.
int difficultyOf(const Catalogue& catalogue, const Child& child);

/// A beam's guess: a weighted sum.
struct Estimate {
    int length = 0; ///< For each move that a solution through the position takes at least.
    int mixing = 0; ///< For each tube that is not empty, and again if it is mixed.
    int difficulty = 0;

    int of(const Catalogue& catalogue, const Child& child, int cost) const;
};

} // namespace marblewise::sort

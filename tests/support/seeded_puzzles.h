#pragma once

#include "puzzle/puzzle.h"
#include "support/sort_oracle.h"
#include "support/zuma_oracle.h"

/// The puzzles of the benchmarks, and of the test that pins the solvers' effort.
namespace marblewise::seeded {

using Puzzles = std::vector<puzzle::Position>;

inline Puzzles zumaPuzzles(int count, zuma::oracle::Size size) {
    Random random{1};
    Puzzles puzzles;
    while (std::ssize(puzzles) < count) {
        puzzles.emplace_back(zuma::oracle::randomPuzzle(random, size));
    }
    return puzzles;
}

inline Puzzles sortLevels(int count, const sort::oracle::Shape& shape) {
    Random random{1};
    Puzzles levels;
    while (std::ssize(levels) < count) {
        levels.emplace_back(sort::oracle::randomLevel(random, shape));
    }
    return levels;
}

} // namespace marblewise::seeded

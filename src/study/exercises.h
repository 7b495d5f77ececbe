#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::study {

inline constexpr int kMostExercises = 500;
inline constexpr int kMostGeneratedExercises = 100;
inline constexpr int kUsualExercises = 12;

/// A puzzle of a worksheet, with its answer.
struct Exercise {
    puzzle::Puzzle puzzle;
    puzzle::Outcome outcome;
};

/// Different puzzles that suit pencil and paper. They grow in size and in their fewest moves: from
/// 3 to 5 in Zuma, and from 5 to 12 in Ball Sort.
Result<std::vector<puzzle::Puzzle>> risingPuzzles(puzzle::Game game, int count, std::uint64_t seed,
                                                  const std::stop_token& stop = {});

/// Each puzzle gets the limits for itself.
std::vector<Exercise> exercisesOf(const std::vector<puzzle::Puzzle>& puzzles,
                                  const search::Limits& limits, const std::stop_token& stop = {});

} // namespace marblewise::study

#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::bench {

/// The fewest moves as a textbook would find them: breadth-first search for Zuma, and A* with the
/// simple bound for Ball Sort, where each colour has to fill one tube.
std::optional<int> textbookAnswer(const puzzle::Position& position);

} // namespace marblewise::bench

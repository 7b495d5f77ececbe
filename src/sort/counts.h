#pragma once

#include "sort/rules.h"

#include <bitset>

namespace marblewise::sort {

/// A set of numbers of balls.
using Totals = std::bitset<kMaxTubes * kMaxCapacity + 1>;

/// The numbers of balls that a colour may have: those that some of the tubes hold exactly, or any
/// where the goal asks for no full tubes.
Totals totalsThatFit(const Position& position);
bool fits(const Totals& totals, int count);

/// For each number of balls, the most tubes that hold exactly so many. Negative if none do.
std::vector<int> mostTubesByBalls(const Position& position, int mostBalls);

/// How many balls there are of each colour, in order of first appearance.
std::vector<Tally> talliesOf(const Position& position);

/// The colours whose balls cannot fill whole tubes, whichever tubes they took. None if the
/// hidden balls can make up for them all, and never Colour::Hidden.
std::vector<Tally> miscounted(const Position& position);

/// Explains those, with the likeliest slip if there is one.
std::optional<Problem> whyCountsAreOff(const Position& position);

/// The plain level, if its only marks are spare tubes which no colour could fill anyway.
Position withoutNeedlessSpares(const Position& position);

/// Whether some tube is part-filled. Levels open with every tube full or empty.
bool looksHalfPlayed(const Position& position);

} // namespace marblewise::sort

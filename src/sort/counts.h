#pragma once

#include "sort/rules.h"

namespace marblewise::sort {

/// How many balls there are of each colour, in order of first appearance.
std::vector<Tally> talliesOf(const Position& position);

/// The colours whose balls cannot fill whole tubes, whichever tubes they took.
std::vector<Tally> miscounted(const Position& position);

/// Explains those, with the likeliest slip if there is one.
std::optional<Problem> whyCountsAreOff(const Position& position);

/// Whether some tube is part-filled. Levels open with every tube full or empty.
bool looksHalfPlayed(const Position& position);

} // namespace marblewise::sort

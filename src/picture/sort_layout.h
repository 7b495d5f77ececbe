#pragma once

#include "picture/sheet.h"
#include "picture/story.h"

namespace marblewise::picture {

/// A card for the opening and one for each move, several side by side in a block, and a key.
Sheet layOutSteps(const sort::Position& opening, const Story& story, const Options& options);

} // namespace marblewise::picture

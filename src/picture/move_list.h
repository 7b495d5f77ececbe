#pragma once

#include "picture/sheet.h"
#include "picture/story.h"

namespace marblewise::picture {

/// For a phone's screen: the caption, the opening, and a short line for each move.
Document moveListOf(const Story& story, const Options& options);

} // namespace marblewise::picture

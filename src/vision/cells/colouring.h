#pragma once

#include "vision/cells/contents.h"

namespace marblewise::vision {

/// Puts it on top of what the tube holds, with no colour yet.
void addCell(Contents& contents, int tube, const Patch& patch);

/// Groups all cells into colours, and finds the hidden ones.
void assignColours(Contents& contents);

} // namespace marblewise::vision

#pragma once

#include "vision/cells/contents.h"

namespace marblewise::vision {

/// Finds the slots that may have been misread.
void markDoubts(Contents& contents);

} // namespace marblewise::vision

#pragma once

#include "vision/cells/contents.h"

namespace marblewise::vision {

/// Whether most of its colours are too dark for any skin.
bool isDark(const Contents& contents);

/// Whether the board is dull, and something bright and wide lies over it.
bool isBehindDialog(const cv::Mat3b& image, const Guess& guess);

} // namespace marblewise::vision

#pragma once

#include "vision/cells/contents.h"

namespace marblewise::vision {

/// Finds the tubes that show something which most others lack, such as a collar, a strap or a sign.
void markTrimmed(const cv::Mat3b& image, Guess& guess);

} // namespace marblewise::vision

#pragma once

#include "vision/cells/contents.h"
#include "vision/reader.h"

namespace marblewise::vision {

/// From the working image, which is `scale` times as large, to the picture.
Box boxOf(const cv::Rect& rect, double scale);

/// The level, with the doubts about single tubes and cells.
Reading readingOf(const Guess& guess, double scale);

} // namespace marblewise::vision

#pragma once

#include "vision/cells/contents.h"
#include "vision/reader.h"

namespace marblewise::vision {

/// From the working image, which is `scale` times as large, to the picture.
Box boxOf(const cv::Rect& rect, double scale);

/// The level, with the doubts about single tubes and cells. `rows` index the layout's places.
Reading readingOf(const Guess& guess, const std::vector<Row>& rows, double scale);

} // namespace marblewise::vision

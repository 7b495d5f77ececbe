#pragma once

#include "vision/cells/contents.h"
#include "vision/tubes/outlines.h"

namespace marblewise::vision {

/// The other places whose edges are drawn like those of the tubes, however faintly.
std::vector<cv::Rect> lookAlikes(const Edges& edges, const Guess& guess);

} // namespace marblewise::vision

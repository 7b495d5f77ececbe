#pragma once

#include "vision/layout.h"
#include "vision/pegs/silhouettes.h"

namespace marblewise::vision {

/// Moves the tubes behind padlocks and curtains to its covers, and adds the curtains that hang in
/// its rows or among the `things`.
Layout withCovers(const cv::Mat3b& image, Layout layout, const std::vector<Silhouette>& things);

} // namespace marblewise::vision

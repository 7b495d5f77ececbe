#pragma once

#include "vision/cells/contents.h"

namespace marblewise::vision {

/// A box that the player drew around one row of tubes.
struct RowBox {
    cv::Rect box;
    int tubes = 1;
    int capacity = 1;
};

/// Always gives a reading, with the tubes in the order of the rows. There must be a row.
Guess readRowBoxes(const cv::Mat3b& image, const std::vector<RowBox>& boxes);

} // namespace marblewise::vision

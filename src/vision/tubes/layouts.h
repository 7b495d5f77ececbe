#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace marblewise::vision {

/// Tubes that are alike and stand in rows.
struct Layout {
    std::vector<cv::Rect> tubes; ///< In reading order.
    cv::Size usual;              ///< The size of most.
    int oddRows = 0;             ///< Uneven or out of line, as when a tube was imagined or missed.
    int tubesPerRow = 0;
    float weight = 0; ///< How much of the picture speaks for it.
};

/// The few likeliest, best first. Only their contents can tell which is right.
std::vector<Layout> findLayouts(const cv::Mat3b& image);

} // namespace marblewise::vision

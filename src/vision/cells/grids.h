#pragma once

#include "vision/layout.h"

#include <vector>

namespace marblewise::vision {

/// Where the cells lie in every tube, in pixels above the tube's lowest row.
struct Grid {
    float base = 0; ///< The foot of the lowest cell.
    float pitch = 0;
    float fit = 0; ///< How well the picture keeps to it; only for comparing.

    float middleOf(int slot) const { return base + ((static_cast<float>(slot) + 0.5F) * pitch); }
    /// How many cells a tube of this height has room for.
    int slotsIn(int height) const;
    cv::Rect boxOf(const cv::Rect& tube, int slot) const;
};

/// The few likeliest, best first.
std::vector<Grid> findGrids(const cv::Mat3b& image, const Layout& layout);

/// The same grid with its lowest and highest cells nudged up and down.
std::vector<Grid> gridsNear(const Grid& grid, int capacity);

} // namespace marblewise::vision

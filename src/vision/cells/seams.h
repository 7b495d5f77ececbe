#pragma once

#include "vision/cells/grids.h"

namespace marblewise::vision {

/// The heights at which colour changes in one row of tubes, whose floors are level. Each row has
/// its own where the view is in perspective, or where a player drew the boxes.
class Seams {
public:
    /// Colour is taken up to `radius` widths from the middle of each.
    Seams(const cv::Mat3b& image, const std::vector<cv::Rect>& tubes, float radius);

    /// How much more the colour changes at the foot of each of the lowest cells than within it.
    float fitOf(const Grid& grid, int cells) const;

private:
    float at(float height) const;

    std::vector<float> m_changes;
};

/// The best few that differ, best first.
std::vector<Grid> bestDistinct(std::vector<Grid> grids, std::size_t most);

} // namespace marblewise::vision

#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace marblewise::vision {

/// An upright thing whose left side mirrors its right.
struct Silhouette {
    int axis = 0;
    int foot = 0;            ///< The row below it.
    std::vector<int> widths; ///< From the foot up.
    int bodyWidth = 0;       ///< The width that most of its area has.

    int height() const { return static_cast<int>(widths.size()); }
    /// How far up it is as wide as this.
    int heightAtWidth(int width) const;
    cv::Rect boxOf(int width) const {
        return {axis - (width / 2), foot - height(), width, height()};
    }
};

/// They may touch each other, or a shadow, at their sides.
std::vector<Silhouette> findSilhouettes(const cv::Mat1b& mask);

/// Parts those that narrow and widen again, as where a post reaches the foot of the peg behind it.
std::vector<Silhouette> partedAtWaists(std::vector<Silhouette> things);

} // namespace marblewise::vision

#pragma once

#include "vision/layouts.h"
#include "vision/shade.h"

#include <array>
#include <vector>

namespace marblewise::vision {

/// Where the cells lie in every tube, in pixels above the tube's lowest row.
struct Grid {
    float base = 0; ///< The foot of the lowest cell.
    float pitch = 0;
    float fit = 0; ///< Up to 1: how much more the colour changes between cells than within them.
};

/// How a cell looks.
struct Patch {
    cv::Rect box;
    std::uint32_t rgb = 0; ///< Of most of it, whatever gleam or mark it has.
    Shade shade;
    Shade backdrop; ///< Beside the tube.
    float mark = 0; ///< The share of its middle that stands out from it.
    float lid = 0;  ///< The sharpest change of colour at its upper end.
    bool isRound = false;
    bool isSplit = false;      ///< Its halves differ, so the grid is likely wrong.
    std::array<Shade, 9> face; ///< Its middle, coarsely.
};

/// The cells of one tube, bottom to top.
using Column = std::vector<Patch>;

/// A smaller mark may be noise.
inline constexpr float kLeastMark = 0.07F;

/// The few likeliest, best first.
std::vector<Grid> findGrids(const cv::Mat3b& image, const Layout& layout);

/// Each cell that the tube has room for, bottom to top.
std::vector<Patch> patchesIn(const cv::Mat3b& image, const cv::Rect& tube, const Grid& grid);

/// The places over a tube where a lifted ball may hover.
std::vector<Patch> patchesOver(const cv::Mat3b& image, const cv::Rect& tube, const Grid& grid);

} // namespace marblewise::vision

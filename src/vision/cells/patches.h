#pragma once

#include "vision/cells/grids.h"
#include "vision/shade.h"

#include <array>
#include <vector>

namespace marblewise::vision {

/// How a cell looks.
struct Patch {
    cv::Rect box;
    std::uint32_t rgb = 0; ///< Of most of it, whatever gleam or mark it has.
    Shade shade;
    Shade backdrop; ///< Beside the tube.
    float mark = 0; ///< The share of its middle that stands out from it.
    float lid = 0;  ///< The sharpest change of colour at its upper end.
    float slip = 0; ///< How far the sharpest edge nearby lies from its upper end, in cells.
    bool isRound = false;
    bool isRinged = false;     ///< A round line is drawn about it, as about a white ball on white.
    bool isSplit = false;      ///< Its halves differ, so the grid is likely wrong.
    std::array<Shade, 9> face; ///< Its middle, coarsely.
};

/// The cells of one tube, bottom to top.
using Column = std::vector<Patch>;

/// A smaller mark may be noise.
inline constexpr float kLeastMark = 0.07F;

/// How much their faces differ.
float unlikeness(const Patch& one, const Patch& other);

/// The lowest `count` cells of a tube.
Column patchesIn(const cv::Mat3b& image, const cv::Rect& tube, const Grid& grid, int count);

/// The same on a peg, where a piece shows its colour on a narrow band at its front.
Column piecesOn(const cv::Mat3b& image, const cv::Rect& peg, const Grid& grid, int count);

/// The places over a tube where a lifted ball may hover.
std::vector<Patch> patchesOver(const cv::Mat3b& image, const cv::Rect& tube, const Grid& grid);

} // namespace marblewise::vision

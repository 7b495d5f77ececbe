#pragma once

#include "vision/cells/contents.h"
#include "vision/pegs/racks.h"

namespace marblewise::vision {

/// Hoops and nuts are flatter than this share of their width. Balls and most layers are not.
inline constexpr float kFlatPiece = 0.6F;

/// The likeliest reading of the pieces on the pegs. A short bare peg becomes a cover of the layout.
std::optional<Guess> readPiles(const cv::Mat3b& image, const Rack& rack,
                               std::optional<int> statedCapacity);

} // namespace marblewise::vision

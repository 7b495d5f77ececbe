#pragma once

#include "vision/cells/contents.h"
#include "vision/picture.h"

namespace marblewise::vision {

/// A thing that is like the tubes of a reading, and is none of them.
struct Leftover {
    cv::Rect box;
    bool holdsColours = false;
};

std::vector<Leftover> findLeftovers(const Picture& picture, const Guess& guess);

} // namespace marblewise::vision

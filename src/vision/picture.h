#pragma once

#include "vision/pegs/foreground.h"
#include "vision/pegs/silhouettes.h"
#include "vision/tubes/outlines.h"

namespace marblewise::vision {

/// The working image, and what is found in it whatever the level.
struct Picture {
    explicit Picture(const cv::Mat3b& working) : image(working) {}

    cv::Mat3b image;
    Edges edges{image};
    std::vector<Outline> outlines = findOutlines(edges);
    Foreground foreground{image};
    std::vector<Silhouette> things = findSilhouettes(foreground.mask(kUsualShadow));
};

} // namespace marblewise::vision

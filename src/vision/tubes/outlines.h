#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace marblewise::vision {

/// The gradient of whichever channel changes most, in levels of contrast.
struct Edges {
    explicit Edges(const cv::Mat3b& image);

    cv::Mat1f dx;
    cv::Mat1f dy;
};

/// The contrast that an upright edge reaches in three quarters of these rows.
float contrastAlong(const Edges& edges, int x, int top, int bottom);

/// Two upright walls that a floor joins: perhaps a tube.
struct Outline {
    cv::Rect box;
    int wallsEnd = 0;   ///< The row at which the walls bend into the floor.
    int floorShape = 0; ///< From square to pointed.
    float contrast = 0; ///< Of most of its fainter wall.
    float quality = 0;  ///< How plainly the floor shows, from 0 to 1.
};

/// Many overlap, since a wall has two sides and is traced at several contrasts.
std::vector<Outline> findOutlines(const Edges& edges);

/// The same walls with the best floor of that shape.
Outline withFloor(const Edges& edges, Outline outline, int floorShape);

} // namespace marblewise::vision

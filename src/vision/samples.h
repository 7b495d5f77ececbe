#pragma once

#include "vision/shade.h"

#include <opencv2/core/mat.hpp>

#include <algorithm>
#include <vector>

/// Colours picked from the picture.
namespace marblewise::vision {

using Samples = std::vector<cv::Vec3b>;

/// The nearest one, for a point outside the picture.
inline cv::Vec3b pixelAt(const cv::Mat3b& image, cv::Point2f point) {
    return image(std::clamp(cvRound(point.y), 0, image.rows - 1),
                 std::clamp(cvRound(point.x), 0, image.cols - 1));
}

/// Midway between the walls, so far above the floor.
cv::Point2f pointIn(const cv::Rect& tube, float height);

/// Evenly spread over an ellipse.
Samples samplesAround(const cv::Mat3b& image, cv::Point2f centre, cv::Size2f radii);
/// Evenly spread along a level line.
Samples samplesAcross(const cv::Mat3b& image, cv::Point2f centre, float radius);

/// There must be at least one.
cv::Vec3b medianColour(const Samples& samples);
/// From above and below the tube, since its neighbours may touch it.
cv::Vec3b backdropAround(const cv::Mat3b& image, const cv::Rect& tube);
std::uint32_t rgbOf(const cv::Vec3b& pixel);
cv::Vec3b pixelOf(std::uint32_t rgb);
Shade shadeOf(const cv::Vec3b& pixel);
/// Of their median.
Shade shadeOf(const Samples& samples);
/// In levels of the channel that differs most.
int contrastOf(const cv::Vec3b& one, const cv::Vec3b& other);

} // namespace marblewise::vision

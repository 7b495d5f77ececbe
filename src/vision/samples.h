#pragma once

#include "vision/shade.h"

#include <opencv2/core/mat.hpp>

#include <vector>

/// Colours picked from the picture.
namespace marblewise::vision {

using Samples = std::vector<cv::Vec3b>;

/// The nearest one, for a point outside the picture.
cv::Vec3b pixelAt(const cv::Mat3b& image, cv::Point2f point);
/// Midway between the walls, so far above the floor.
cv::Point2f pointIn(const cv::Rect& tube, float height);

/// Evenly spread over an ellipse.
Samples samplesAround(const cv::Mat3b& image, cv::Point2f centre, cv::Size2f radii);
/// Evenly spread along a level line.
Samples samplesAcross(const cv::Mat3b& image, cv::Point2f centre, float radius);

cv::Vec3b medianColour(Samples samples);
std::uint32_t rgbOf(const cv::Vec3b& pixel);
/// Of their median.
Shade shadeOf(const Samples& samples);
/// In levels of the channel that differs most.
int contrastOf(const cv::Vec3b& one, const cv::Vec3b& other);

} // namespace marblewise::vision

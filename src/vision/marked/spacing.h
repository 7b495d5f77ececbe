#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace marblewise::vision {

/// Where so many evenly spaced tubes stand in a box that was drawn loosely around them.
std::vector<cv::Rect> tubesAcross(const cv::Mat3b& image, const cv::Rect& box, int count);

/// The likeliest number of tubes in the box.
int countTubesIn(const cv::Mat3b& image, const cv::Rect& box);

} // namespace marblewise::vision

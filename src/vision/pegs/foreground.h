#pragma once

#include <opencv2/core/mat.hpp>

namespace marblewise::vision {

/// Its brightness as a shadow on that ground: 1 for the ground itself, and 0 for another colour.
float lightOf(const cv::Vec3b& pixel, const cv::Vec3b& ground);

/// Most shadows are lighter than this, and most things of the ground's hue are darker.
inline constexpr float kUsualShadow = 0.78F;

/// Parts the things in a picture from the ground: the wide areas in which colour changes slowly.
class Foreground {
public:
    explicit Foreground(const cv::Mat3b& image);

    /// What has the ground's colour at `darkestShadow` of its brightness, or more, is left out.
    cv::Mat1b mask(float darkestShadow) const;

private:
    cv::Mat1f m_light; ///< Of each pixel.
};

} // namespace marblewise::vision

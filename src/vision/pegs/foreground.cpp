#include "vision/pegs/foreground.h"

#include "vision/samples.h"

#include <opencv2/imgproc.hpp>

namespace marblewise::vision {
namespace {

// In levels of one channel.
constexpr int kCalmChange = 10;
constexpr int kLikeGround = 22;
constexpr int kLikeShadow = 13;

cv::Mat kernelOf(int width, int height) {
    return cv::getStructuringElement(cv::MORPH_RECT, {width, height});
}

cv::Mat1b groundIn(const cv::Mat3b& image) {
    cv::Mat3b change;
    cv::morphologyEx(image, change, cv::MORPH_GRADIENT, kernelOf(3, 3));
    cv::Mat1b ground;
    cv::inRange(change, cv::Scalar::all(0), cv::Scalar::all(kCalmChange), ground);
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    cv::connectedComponentsWithStats(ground, labels, stats, centres, 4);
    std::ranges::transform(labels, ground.begin(), [&](int label) {
        return label > 0 && 5 * stats(label, cv::CC_STAT_WIDTH) > 2 * image.cols ? 255 : 0;
    });
    // Its border is tinted by what stands there.
    cv::erode(ground, ground, kernelOf(5, 5));
    return ground;
}

} // namespace

float lightOf(const cv::Vec3b& pixel, const cv::Vec3b& ground) {
    if (contrastOf(pixel, ground) <= kLikeGround) {
        return 1;
    }
    const cv::Vec3f lit = ground;
    const float light = lit.dot(pixel) / (lit.dot(lit) + 1);
    return light < 1 && contrastOf(pixel, lit * light) <= kLikeShadow ? light : 0;
}

Foreground::Foreground(const cv::Mat3b& image) : m_light(image.size(), 1.0F) {
    cv::Mat3b smooth;
    cv::medianBlur(image, smooth, 5); // Wipes out ruled lines and doodles.
    const cv::Mat1b ground = groundIn(smooth);
    for (int y = 0; y < image.rows; ++y) {
        // Each stretch is compared with the ground at its two ends.
        for (int start = 0, end = 0; start < image.cols; start = ++end) {
            while (end < image.cols && ground(y, end) == 0) {
                ++end;
            }
            const cv::Vec3b left = smooth(y, std::max(start - 1, 0));
            const cv::Vec3b right = smooth(y, std::min(end, image.cols - 1));
            for (int x = start; x < end; ++x) {
                m_light(y, x) = std::max(lightOf(smooth(y, x), left), lightOf(smooth(y, x), right));
            }
        }
    }
}

cv::Mat1b Foreground::mask(float darkestShadow) const {
    constexpr int kTallestFoot = 31;
    cv::Mat1b mask = m_light < darkestShadow;
    cv::morphologyEx(mask, mask, cv::MORPH_OPEN, kernelOf(3, 3));
    // A wooden foot on a wooden table looks like a shadow, but has its rim below it.
    cv::Mat1b joined;
    cv::morphologyEx(mask, joined, cv::MORPH_CLOSE, kernelOf(1, kTallestFoot));
    mask |= joined & (m_light < 1);
    cv::morphologyEx(mask, mask, cv::MORPH_CLOSE, kernelOf(3, 3));
    return mask;
}

} // namespace marblewise::vision

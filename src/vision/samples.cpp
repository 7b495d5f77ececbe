#include "vision/samples.h"

#include <algorithm>
#include <array>

namespace marblewise::vision {

Samples samplesAround(const cv::Mat3b& image, cv::Point2f centre, cv::Size2f radii) {
    constexpr int kSteps = 6;
    Samples samples;
    samples.reserve(std::size_t{4} * kSteps * kSteps);
    for (int down = -kSteps; down <= kSteps; ++down) {
        for (int across = -kSteps; across <= kSteps; ++across) {
            if ((across * across) + (down * down) <= kSteps * (kSteps + 1)) {
                const cv::Point2f step{radii.width * static_cast<float>(across),
                                       radii.height * static_cast<float>(down)};
                samples.push_back(pixelAt(image, centre + (step / kSteps)));
            }
        }
    }
    return samples;
}

Samples samplesAcross(const cv::Mat3b& image, cv::Point2f centre, float radius) {
    constexpr int kSteps = 7;
    Samples samples;
    samples.reserve((2 * kSteps) + 1);
    for (int step = -kSteps; step <= kSteps; ++step) {
        samples.push_back(
            pixelAt(image, centre + cv::Point2f{radius * static_cast<float>(step) / kSteps, 0}));
    }
    return samples;
}

cv::Vec3b medianColour(const Samples& samples) {
    cv::Vec3b median;
    for (int channel = 0; channel < 3; ++channel) {
        // Counting is quicker here than selecting.
        std::array<std::uint16_t, 256> counts{};
        int level = 255;
        for (const cv::Vec3b& pixel : samples) {
            ++counts[pixel[channel]];
            level = std::min<int>(level, pixel[channel]);
        }
        for (auto seen = counts[level]; 2 * std::size_t{seen} <= samples.size();) {
            seen += counts[++level];
        }
        median[channel] = static_cast<uchar>(level);
    }
    return median;
}

cv::Vec3b backdropAround(const cv::Mat3b& image, const cv::Rect& tube) {
    const auto width = static_cast<float>(tube.width);
    const auto top = static_cast<float>(tube.height);
    Samples samples;
    for (const float height : {-0.3F * width, top + (0.35F * width), top + (0.6F * width)}) {
        std::ranges::copy(samplesAcross(image, pointIn(tube, height), width),
                          std::back_inserter(samples));
    }
    return medianColour(samples);
}

std::uint32_t rgbOf(const cv::Vec3b& pixel) {
    return (std::uint32_t{pixel[0]} << 16U) | (std::uint32_t{pixel[1]} << 8U) | pixel[2];
}

cv::Vec3b pixelOf(std::uint32_t rgb) {
    return {static_cast<uchar>(rgb >> 16U), static_cast<uchar>(rgb >> 8U), static_cast<uchar>(rgb)};
}

Shade shadeOf(const cv::Vec3b& pixel) {
    return Shade::of(rgbOf(pixel));
}

Shade shadeOf(const Samples& samples) {
    return shadeOf(medianColour(samples));
}

int contrastOf(const cv::Vec3b& one, const cv::Vec3b& other) {
    return std::max(
        {std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
}

cv::Point2f pointIn(const cv::Rect& tube, float height) {
    return {static_cast<float>(tube.x) + (static_cast<float>(tube.width) / 2),
            static_cast<float>(tube.br().y) - height};
}

} // namespace marblewise::vision

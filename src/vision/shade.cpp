#include "vision/shade.h"

#include <array>
#include <cmath>

namespace marblewise::vision {
namespace {

float linear(std::uint32_t channel) {
    static const auto kTable = [] {
        std::array<float, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            const float value = static_cast<float>(level) / 255;
            table.at(level) =
                value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    return kTable.at(channel & 0xFFU);
}

float perceived(float value) {
    return value > 0.008856F ? std::cbrt(value) : (7.787F * value) + (16.0F / 116);
}

} // namespace

// Not cv::cvtColor: it would spend longer on its tables than a whole reading takes.
Shade Shade::of(std::uint32_t rgb) {
    const float red = linear(rgb >> 16U);
    const float green = linear(rgb >> 8U);
    const float blue = linear(rgb);
    const float x = perceived((0.4339F * red) + (0.3762F * green) + (0.1899F * blue));
    const float y = perceived((0.2126F * red) + (0.7152F * green) + (0.0722F * blue));
    const float z = perceived((0.0177F * red) + (0.1095F * green) + (0.8728F * blue));
    return {.l = (116 * y) - 16, .a = 500 * (x - y), .b = 200 * (y - z)};
}

Shade Shade::inOklab(std::uint32_t rgb) {
    const float red = linear(rgb >> 16U);
    const float green = linear(rgb >> 8U);
    const float blue = linear(rgb);
    const float l = std::cbrt((0.4122F * red) + (0.5363F * green) + (0.0514F * blue));
    const float m = std::cbrt((0.2119F * red) + (0.6807F * green) + (0.1074F * blue));
    const float s = std::cbrt((0.0883F * red) + (0.2817F * green) + (0.6300F * blue));
    return {.l = (21.05F * l) + (79.36F * m) - (0.41F * s),
            .a = (197.80F * l) - (242.86F * m) + (45.06F * s),
            .b = (2.59F * l) + (78.28F * m) - (80.87F * s)};
}

float distance(Shade one, Shade other) {
    const Shade step = one - other;
    return std::sqrt((step.l * step.l) + (step.a * step.a) + (step.b * step.b));
}

float chromaOf(Shade shade) {
    return std::hypot(shade.a, shade.b);
}

} // namespace marblewise::vision

#include "vision/cells/patches.h"

#include "vision/samples.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace marblewise::vision {
namespace {

constexpr float kOtherColour = 32;
/// In levels of one channel.
constexpr int kMarkContrast = 40;

float shareUnlike(const Samples& samples, const cv::Vec3b& colour, int contrast) {
    const auto count = std::ranges::count_if(
        samples, [&](const cv::Vec3b& pixel) { return contrastOf(pixel, colour) > contrast; });
    return static_cast<float>(count) / static_cast<float>(samples.size());
}

/// The colour that most samples are near: unlike the median, a large mark does not tint it.
cv::Vec3b mainColour(Samples samples) {
    cv::Vec3b centre = medianColour(samples);
    if (shareUnlike(samples, centre, kMarkContrast) < 0.6F) {
        std::erase_if(samples, [&](const cv::Vec3b& pixel) {
            return contrastOf(pixel, centre) > kMarkContrast;
        });
        centre = medianColour(samples);
    }
    return centre;
}

std::array<Shade, 9> faceAt(const cv::Mat3b& image, cv::Point2f centre, float step) {
    std::array<Shade, 9> face;
    for (int part = 0; part < std::ssize(face); ++part) {
        const cv::Point2f offset{cv::Point{(part % 3) - 1, (part / 3) - 1}};
        const cv::Point corner = centre + (offset * step) - cv::Point2f{step / 2, step / 2};
        const int side = cvCeil(step);
        cv::Vec3i sum;
        for (int at = 0; at < side * side; ++at) {
            sum += cv::Vec3i{pixelAt(image, corner + cv::Point{at % side, at / side})};
        }
        face.at(part) = Shade::of(rgbOf(sum / (side * side)));
    }
    return face;
}

bool hasBareCorners(const cv::Mat3b& image, const Patch& patch, cv::Point2f centre) {
    const cv::Size2f size = patch.box.size();
    int bare = 0;
    for (const float right : {-0.34F, 0.34F}) {
        for (const float down : {-0.42F, 0.42F}) {
            const cv::Point2f corner = centre + cv::Point2f{right * size.width, down * size.height};
            const float gap = distance(shadeOf(pixelAt(image, corner)), patch.shade);
            bare += gap > 0.35F * distance(patch.shade, patch.backdrop) ? 1 : 0;
        }
    }
    return bare >= 3;
}

bool hasRing(const cv::Mat3b& image, cv::Point2f centre, float pitch, const cv::Vec3b& colour) {
    constexpr int kLineContrast = 25;
    const auto radiusAlong = [&](cv::Point2f ray) {
        for (int radius = cvRound(0.33F * pitch); radius <= cvRound(0.6F * pitch); ++radius) {
            if (contrastOf(pixelAt(image, centre + (ray * radius)), colour) > kLineContrast) {
                return radius;
            }
        }
        return 0;
    };
    // No ray is horizontal, since it would take the tube's wall for the ring.
    int upright = 0;
    for (const cv::Point2f ray : {cv::Point2f{0, 1}, {0.64F, 0.77F}, {-0.64F, 0.77F}}) {
        const int down = radiusAlong(ray);
        const int up = down > 0 ? radiusAlong(-ray) : 0;
        upright = upright > 0 ? upright : up + down;
        // Straight lines are further off along a slanted ray.
        if (up == 0 || 6 * (up + down - upright) > upright) {
            return false;
        }
    }
    return true;
}

/// Its colour, mark and face, and nothing about its edges.
Patch middleAt(const cv::Mat3b& image, const cv::Rect& tube, float height, float pitch) {
    const auto width = static_cast<float>(tube.width);
    const cv::Point2f centre = pointIn(tube, height);
    const cv::Vec3b colour =
        mainColour(samplesAround(image, centre, {0.32F * width, 0.35F * pitch}));
    Patch patch{.box = {tube.x, cvRound(centre.y - (pitch / 2)), tube.width, cvRound(pitch)},
                .rgb = rgbOf(colour),
                .shade = shadeOf(colour)};

    Samples beside;
    for (int step = -8; step <= 8; ++step) {
        for (const float side : {-0.66F, 0.66F}) {
            beside.push_back(pixelAt(
                image, centre + cv::Point2f{side * width, pitch * static_cast<float>(step) / 16}));
        }
    }
    patch.backdrop = shadeOf(beside);

    // Unlike the edge of a layer, a mark does not reach the sides.
    const auto unlikeAt = [&](float right, float radius) {
        const cv::Point2f middle = centre + cv::Point2f{right * width, 0};
        return shareUnlike(samplesAround(image, middle, {radius * width, 0.28F * pitch}), colour,
                           kMarkContrast);
    };
    patch.mark = unlikeAt(0, 0.15F) - std::min(unlikeAt(-0.24F, 0.03F), unlikeAt(0.24F, 0.03F));
    patch.face = faceAt(image, centre, 0.16F * std::min(width, pitch));

    return patch;
}

Patch patchAt(const cv::Mat3b& image, const cv::Rect& tube, float height, float pitch) {
    Patch patch = middleAt(image, tube, height, pitch);
    const auto width = static_cast<float>(tube.width);
    const cv::Point2f centre = pointIn(tube, height);
    const cv::Vec3b colour = pixelOf(patch.rgb);
    const auto across = [&](float up, float radius) {
        return samplesAcross(image, centre - cv::Point2f{0, up * pitch}, radius * width);
    };
    for (const float up : {0.2F, 0.3F, 0.4F, 0.5F, 0.6F}) {
        patch.lid = std::max(
            patch.lid, distance(shadeOf(across(up, 0.25F)), shadeOf(across(up + 0.15F, 0.25F))));
    }
    const auto gapAt = [&](float up) {
        return shareUnlike(across(up, 0.38F), colour, kMarkContrast * 3 / 4);
    };
    patch.isRound =
        std::min(gapAt(0.42F), gapAt(-0.42F)) > std::min(gapAt(0.15F), gapAt(-0.15F)) + 0.15F &&
        hasBareCorners(image, patch, centre);
    patch.isRinged = patch.mark < kLeastMark && hasRing(image, centre, pitch, colour);
    patch.isSplit =
        distance(shadeOf(across(0.2F, 0.38F)), shadeOf(across(-0.25F, 0.33F))) > kOtherColour;
    return patch;
}

float slipAbove(const cv::Mat3b& image, const cv::Rect& tube, float height, float pitch) {
    constexpr int kSteps = 20;
    const auto changeAt = [&](int step, float side) {
        const auto at = [&](int row) {
            const float up = height + (pitch * static_cast<float>(row) / kSteps);
            return pixelAt(image, pointIn(tube, up) +
                                      cv::Point2f{side * static_cast<float>(tube.width), 0});
        };
        return contrastOf(at(step - 1), at(step + 1));
    };
    int edge = 0;
    int sharpest = -1;
    for (int step = 1; step < kSteps; ++step) {
        // A mark or a gleam does not lie on both flanks.
        if (const int change = std::min(changeAt(step, -0.28F), changeAt(step, 0.28F));
            change > sharpest) {
            sharpest = change;
            edge = step;
        }
    }
    return std::abs((static_cast<float>(edge) / kSteps) - 0.5F);
}

} // namespace

float unlikeness(const Patch& one, const Patch& other) {
    Shade net;
    float gross = 0;
    for (std::size_t part = 0; part < one.face.size(); ++part) {
        net = net + (one.face.at(part) - other.face.at(part));
        gross += distance(one.face.at(part), other.face.at(part));
    }
    // The sum of the differences counts most, since it stays the same when the grid is a pixel off.
    return (distance(net, {}) + (gross / 3)) / static_cast<float>(one.face.size());
}

Column piecesOn(const cv::Mat3b& image, const cv::Rect& peg, const Grid& grid, int count) {
    Column pieces;
    for (int slot = 0; slot < count; ++slot) {
        pieces.push_back(middleAt(image, peg, grid.middleOf(slot), grid.pitch));
    }
    return pieces;
}

Column patchesIn(const cv::Mat3b& image, const cv::Rect& tube, const Grid& grid, int count) {
    Column patches;
    for (int slot = 0; slot < count; ++slot) {
        patches.push_back(patchAt(image, tube, grid.middleOf(slot), grid.pitch));
        patches.back().slip = slipAbove(image, tube, grid.middleOf(slot), grid.pitch);
    }
    return patches;
}

std::vector<Patch> patchesOver(const cv::Mat3b& image, const cv::Rect& tube, const Grid& grid) {
    std::vector<Patch> patches;
    for (int eighths = -2; eighths <= 14; ++eighths) {
        const float height =
            static_cast<float>(tube.height) + (grid.pitch * static_cast<float>(eighths) / 8);
        patches.push_back(patchAt(image, tube, height, grid.pitch));
    }
    return patches;
}

} // namespace marblewise::vision

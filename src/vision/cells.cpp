#include "vision/cells.h"

#include "sort/rules.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace marblewise::vision {
namespace {

constexpr std::size_t kMostGrids = 8;
constexpr float kLeastFit = 0.04F;
/// Changes of colour count in full from this size on.
constexpr float kPlainChange = 22;
constexpr float kOtherColour = 32;
/// In levels of one channel.
constexpr int kMarkContrast = 40;

using Samples = std::vector<cv::Vec3b>;

cv::Vec3b pixelAt(const cv::Mat3b& image, cv::Point2f point) {
    return image(std::clamp(cvRound(point.y), 0, image.rows - 1),
                 std::clamp(cvRound(point.x), 0, image.cols - 1));
}

/// Evenly spread over an ellipse.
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

cv::Vec3b medianColour(Samples samples) {
    cv::Vec3b median;
    const auto middle = samples.begin() + (std::ssize(samples) / 2);
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::nth_element(samples, middle, {},
                                 [&](const cv::Vec3b& pixel) { return pixel[channel]; });
        median[channel] = (*middle)[channel];
    }
    return median;
}

std::uint32_t rgbOf(const cv::Vec3b& pixel) {
    return (std::uint32_t{pixel[0]} << 16U) | (std::uint32_t{pixel[1]} << 8U) | pixel[2];
}

Shade shadeOf(const Samples& samples) {
    return Shade::of(rgbOf(medianColour(samples)));
}

int contrastOf(const cv::Vec3b& one, const cv::Vec3b& other) {
    return std::max(
        {std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
}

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

cv::Point2f pointIn(const cv::Rect& tube, float height) {
    return {static_cast<float>(tube.x) + (static_cast<float>(tube.width) / 2),
            static_cast<float>(tube.br().y) - height};
}

/// For each height, the share of the tubes whose colour changes there.
std::vector<float> changesIn(const cv::Mat3b& image, const Layout& layout) {
    const int reach = std::max(2, layout.usual.width / 14);
    std::vector<float> changes(layout.usual.height + layout.usual.width);
    for (const cv::Rect& tube : layout.tubes) {
        std::vector<Shade> shades;
        const int belowRim = tube.height - (tube.width / 4);
        for (int height = 0; height < std::min<int>(belowRim, std::ssize(changes)); ++height) {
            shades.push_back(shadeOf(samplesAcross(image, pointIn(tube, static_cast<float>(height)),
                                                   0.35F * static_cast<float>(tube.width))));
        }
        for (int height = reach; height + reach < std::ssize(shades); ++height) {
            const Shade below = shades[height - reach];
            const Shade above = shades[height + reach];
            const float change =
                (distance(below, shades[height]) + distance(shades[height], above));
            changes[height] +=
                std::min(1.0F, change / kPlainChange) / static_cast<float>(layout.tubes.size());
        }
    }
    return changes;
}

int slotsIn(int height, const Grid& grid) {
    const float room = (static_cast<float>(height) - grid.base) / grid.pitch;
    return std::clamp(static_cast<int>(room + 0.4F), 1, sort::kMaxCapacity + 1);
}

float fitOf(const std::vector<float>& changes, const Grid& grid, int height) {
    const auto at = [&](float cells) {
        const int row = cvRound(grid.base + (cells * grid.pitch));
        return changes[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(changes) - 1)];
    };
    // The last line must have most of a cell above it, or it is only the rim.
    const int slots = slotsIn(height - cvRound(0.3F * grid.pitch), grid);
    if (slots < 2) {
        return 0;
    }
    float between = 0;
    float within = 0;
    for (int slot = 1; slot < slots; ++slot) {
        const auto line = static_cast<float>(slot);
        between += (at(line - 0.05F) + at(line) + at(line + 0.05F)) / 3;
        for (const float part : {0.25F, 0.37F, 0.5F}) {
            within += (at(line - part) + at(line + part)) / 6;
        }
    }
    // A grid so coarse that it has one line can fit by luck.
    const float fit = (between - within) / (static_cast<float>(slots) - 0.5F);
    // The lowest cell most likely starts at the floor.
    return fit * (1 - (std::abs(grid.base) / grid.pitch));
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
            const Shade shade = Shade::of(rgbOf(pixelAt(image, corner)));
            bare += distance(shade, patch.shade) > 0.35F * distance(patch.shade, patch.backdrop)
                        ? 1
                        : 0;
        }
    }
    return bare >= 3;
}

Patch patchAt(const cv::Mat3b& image, const cv::Rect& tube, float height, float pitch) {
    const auto width = static_cast<float>(tube.width);
    const cv::Point2f centre = pointIn(tube, height);
    const cv::Vec3b colour =
        mainColour(samplesAround(image, centre, {0.32F * width, 0.35F * pitch}));
    Patch patch{.box = {tube.x, cvRound(centre.y - (pitch / 2)), tube.width, cvRound(pitch)},
                .rgb = rgbOf(colour),
                .shade = Shade::of(rgbOf(colour))};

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
    patch.isSplit =
        distance(shadeOf(across(0.2F, 0.38F)), shadeOf(across(-0.25F, 0.33F))) > kOtherColour;
    return patch;
}

} // namespace

std::vector<Grid> findGrids(const cv::Mat3b& image, const Layout& layout) {
    const std::vector<float> changes = changesIn(image, layout);
    const int width = layout.usual.width;
    std::vector<Grid> all;
    // In quarters of a pixel, since the error adds up over a tall tube.
    for (int quarters = width; quarters <= 8 * width; ++quarters) {
        Grid best{.pitch = static_cast<float>(quarters) / 4};
        for (int base = -quarters / 24; base <= std::min(quarters / 9, width / 3); ++base) {
            Grid grid{.base = static_cast<float>(base), .pitch = best.pitch};
            grid.fit = fitOf(changes, grid, layout.usual.height);
            best = std::ranges::max(best, grid, {}, &Grid::fit);
        }
        all.push_back(best);
    }
    std::ranges::stable_sort(all, std::greater{}, &Grid::fit);
    std::vector<Grid> grids;
    for (const Grid& grid : all) {
        if (grids.size() < kMostGrids && grid.fit > std::max(kLeastFit, 0.5F * all.front().fit) &&
            std::ranges::none_of(grids, [&](const Grid& other) {
                return std::abs(other.pitch - grid.pitch) < 0.07F * other.pitch;
            })) {
            grids.push_back(grid);
        }
    }
    return grids;
}

std::vector<Patch> patchesIn(const cv::Mat3b& image, const cv::Rect& tube, const Grid& grid) {
    std::vector<Patch> patches;
    for (int slot = 0; slot < slotsIn(tube.height, grid); ++slot) {
        const float height = grid.base + ((static_cast<float>(slot) + 0.5F) * grid.pitch);
        patches.push_back(patchAt(image, tube, height, grid.pitch));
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

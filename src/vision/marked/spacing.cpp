#include "vision/marked/spacing.h"

#include "vision/samples.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace marblewise::vision {
namespace {

constexpr int kMostGuessed = 20;
constexpr int kNarrowestStep = 12;
constexpr float kFairContrast = 20;

/// For each column of the box, how much of it is an upright edge.
std::vector<float> wallsIn(const cv::Mat3b& image, const cv::Rect& box) {
    std::vector<float> walls(box.width);
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const auto at = [&](int step) {
                return pixelAt(image, cv::Point{box.x + x + step, y});
            };
            const auto contrast =
                static_cast<float>(std::max(contrastOf(at(-2), at(0)), contrastOf(at(0), at(2))));
            walls[x] += contrast / (contrast + kFairContrast);
        }
    }
    return walls;
}

/// Walls are often as far apart across a gap as across a tube, but only a tube has a floor.
std::vector<float> withFloors(std::vector<float> walls, const cv::Mat3b& image,
                              const cv::Rect& box) {
    const float most = std::ranges::max(walls) + 1;
    for (int x = 0; x < box.width; ++x) {
        int sharpest = 0;
        for (int y = box.y; y < box.br().y; ++y) {
            sharpest = std::max(sharpest, contrastOf(pixelAt(image, cv::Point{box.x + x, y - 2}),
                                                     pixelAt(image, cv::Point{box.x + x, y + 2})));
        }
        walls[x] =
            (walls[x] / most) + std::min(1.0F, static_cast<float>(sharpest) / (3 * kFairContrast));
    }
    return walls;
}

struct Spacing {
    float first = 0; ///< The middle of the first tube.
    float step = 0;
    float fit = -1; ///< Up to 1: how much of the walls is explained by tubes that are all alike.
    std::vector<float> halfTube; ///< The walls of one, from its middle outwards.
};

Spacing spacingOf(const std::vector<float>& walls, int count, float first, float step) {
    const float mean = std::reduce(walls.begin(), walls.end()) / static_cast<float>(walls.size());
    const auto reach = static_cast<std::size_t>(step / 2) + 1;
    Spacing spacing{.first = first, .step = step, .halfTube = std::vector<float>(reach)};
    std::vector<float> samples(reach);
    float total = 0;
    float squares = 0;
    for (std::size_t x = 0; x < walls.size(); ++x) {
        const float along = static_cast<float>(x) - first;
        const auto tube = static_cast<float>(std::clamp(cvRound(along / step), 0, count - 1));
        const auto radius =
            std::min<std::size_t>(cvRound(std::abs(along - (tube * step))), reach - 1);
        spacing.halfTube[radius] += walls[x];
        ++samples[radius];
        total += (walls[x] - mean) * (walls[x] - mean);
        squares += walls[x] * walls[x];
    }
    for (std::size_t radius = 0; radius < reach; ++radius) {
        spacing.halfTube[radius] /= std::max(samples[radius], 1.0F);
        squares -= samples[radius] * spacing.halfTube[radius] * spacing.halfTube[radius];
    }
    // With few tubes a good fit is more likely chance, so it counts for less.
    const float freedom = 1 - (0.5F / static_cast<float>(count));
    spacing.fit = 1 - (squares / freedom / (total + 0.01F));
    return spacing;
}

Spacing bestSpacing(const std::vector<float>& walls, int count) {
    const auto width = static_cast<float>(walls.size());
    const float share = width / static_cast<float>(count);
    const auto between = [&](float left, float right) {
        return count == 1 ? spacingOf(walls, 1, left, width)
                          : spacingOf(walls, count, left,
                                      std::max(1.0F, (width - left - right) /
                                                         static_cast<float>(count - 1)));
    };
    // The margins are searched coarsely, and then finely around the best.
    cv::Point2f margins{share / 2, share / 2};
    Spacing best = between(margins.x, margins.y);
    for (const auto& [steps, stride] : {std::pair{14, share / 40}, std::pair{3, share / 160}}) {
        const cv::Point2f around = margins;
        for (int left = -steps; left <= steps; ++left) {
            for (int right = -steps; right <= steps; ++right) {
                const cv::Point2f tried = around + (cv::Point2f{cv::Point{left, right}} * stride);
                if (Spacing spacing = between(tried.x, tried.y); spacing.fit > best.fit) {
                    best = std::move(spacing);
                    margins = tried;
                }
            }
        }
    }
    return best;
}

/// Up to the outermost plain wall.
int widthOf(const Spacing& spacing) {
    const std::vector<float>& walls = spacing.halfTube;
    const auto from = walls.begin() + (std::ssize(walls) / 4);
    const auto [least, most] = std::minmax_element(from, walls.end());
    const float plain = *least + (0.55F * (*most - *least));
    const auto outer =
        std::find_if(walls.rbegin(), walls.rend(), [&](float wall) { return wall >= plain; });
    return std::max(2, (2 * static_cast<int>(walls.rend() - outer)) - 6);
}

} // namespace

std::vector<cv::Rect> tubesAcross(const cv::Mat3b& image, const cv::Rect& box, int count) {
    const std::vector<float> walls = wallsIn(image, box);
    const Spacing spacing = bestSpacing(withFloors(walls, image, box), count);
    const int width = widthOf(spacingOf(walls, count, spacing.first, spacing.step));
    std::vector<cv::Rect> tubes;
    tubes.reserve(count);
    for (int tube = 0; tube < count; ++tube) {
        const int middle =
            box.x + cvRound(spacing.first + (spacing.step * static_cast<float>(tube)));
        tubes.emplace_back(middle - (width / 2), box.y, width, box.height);
    }
    return tubes;
}

int countTubesIn(const cv::Mat3b& image, const cv::Rect& box) {
    const std::vector<float> walls = withFloors(wallsIn(image, box), image, box);
    std::vector<float> fits{0};
    for (int count = 1; count <= std::clamp(box.width / kNarrowestStep, 1, kMostGuessed); ++count) {
        fits.push_back(bestSpacing(walls, count).fit);
    }
    // Half the count fits too, with pairs of tubes, so the highest count that fits well is taken.
    const float good = 0.8F * std::ranges::max(fits);
    int count = static_cast<int>(fits.size()) - 1;
    while (count > 1 && (fits[count] < good || (count > 3 && fits[count] < fits[count - 1]))) {
        --count;
    }
    return count;
}

} // namespace marblewise::vision

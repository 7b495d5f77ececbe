#include "vision/cells/grids.h"

#include "sort/rules.h"
#include "vision/samples.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace marblewise::vision {
namespace {

constexpr std::size_t kMostGrids = 8;
constexpr float kLeastFit = 0.04F;
/// Changes of colour count in full from this size on.
constexpr float kPlainChange = 22;
/// So do contrasts, in levels of one channel.
constexpr float kPlainContrast = 50;

int reachIn(const Layout& layout) {
    return std::max(2, layout.usual.width / 14);
}

/// For each height, the share of the tubes whose colour changes there.
std::vector<float> changesIn(const cv::Mat3b& image, const Layout& layout) {
    const int reach = reachIn(layout);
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

/// The edges inside the tubes, laid over each other, less what all heights share.
cv::Mat1f patternIn(const cv::Mat3b& image, const Layout& layout) {
    const int height = layout.usual.height - (layout.usual.width / 4);
    const auto reach = static_cast<float>(reachIn(layout)) / 2;
    cv::Mat1f pattern;
    for (int row = 0; row < height; ++row) {
        std::vector<float> edges;
        for (const cv::Rect& tube : layout.tubes) {
            const auto across = [&](float up) {
                return samplesAcross(image, pointIn(tube, static_cast<float>(row) + up),
                                     0.35F * static_cast<float>(tube.width));
            };
            const Samples below = across(-reach);
            const Samples above = across(reach);
            edges.resize(below.size());
            for (std::size_t at = 0; at < edges.size(); ++at) {
                edges[at] +=
                    std::min(kPlainContrast, static_cast<float>(contrastOf(below[at], above[at])));
            }
        }
        pattern.push_back(cv::Mat1f{edges}.reshape(1, 1));
    }
    cv::GaussianBlur(pattern, pattern, {1, 0}, 0, reach);
    for (int column = 0; column < pattern.cols; ++column) {
        cv::Mat1f values = pattern.col(column);
        cv::subtract(values, cv::mean(values), values);
    }
    // So that one bold line does not drown out the rest.
    for (int row = 0; row < pattern.rows; ++row) {
        cv::Mat1f values = pattern.row(row);
        values /= std::sqrt(cv::norm(values) + 1);
    }
    return pattern;
}

/// The autocorrelation of the pattern for each distance. Balls and marks repeat in any colour.
std::vector<float> repetitionsOf(const cv::Mat1f& pattern, int farthest) {
    const double energy = pattern.dot(pattern) + 1;
    std::vector<float> repetitions(farthest + 1);
    for (int lag = 1; lag <= farthest && lag < pattern.rows; ++lag) {
        const double shared =
            pattern.rowRange(0, pattern.rows - lag).dot(pattern.rowRange(lag, pattern.rows));
        repetitions[lag] = static_cast<float>(shared / energy);
    }
    return repetitions;
}

/// How much more the colour changes between cells than within them.
float fitOf(const std::vector<float>& changes, const Grid& grid, int height) {
    const auto at = [&](float cells) {
        const int row = cvRound(grid.base + (cells * grid.pitch));
        return changes[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(changes) - 1)];
    };
    // The last line must have most of a cell above it, or it is only the rim.
    const int slots = grid.slotsIn(height - cvRound(0.3F * grid.pitch));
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

/// The best few whose pitches differ.
std::vector<Grid> bestOf(std::vector<Grid> all) {
    constexpr float kLeastShareOfBest = 0.4F;
    constexpr float kSamePitch = 0.07F;
    const float least =
        std::max(kLeastFit, kLeastShareOfBest * std::ranges::max(all, {}, &Grid::fit).fit);
    std::erase_if(all, [&](const Grid& grid) { return !(grid.fit > least); });
    return bestDistinct(std::move(all), kMostGrids, &Grid::fit, [](Grid grid, Grid better) {
        return std::abs(better.pitch - grid.pitch) < kSamePitch * better.pitch;
    });
}

} // namespace

int Grid::slotsIn(int height) const {
    const float room = (static_cast<float>(height) - base) / pitch;
    return std::clamp(static_cast<int>(room + 0.4F), 1, sort::kMaxCapacity + 1);
}

cv::Rect Grid::boxOf(const cv::Rect& tube, int slot) const {
    return {tube.x, tube.br().y - cvRound(base + (static_cast<float>(slot + 1) * pitch)),
            tube.width, cvRound(pitch)};
}

std::vector<Grid> findGrids(const cv::Mat3b& image, const Layout& layout) {
    const std::vector<float> changes = changesIn(image, layout);
    const int width = layout.usual.width;
    const std::vector<float> repetitions = repetitionsOf(patternIn(image, layout), 2 * width);
    std::vector<Grid> all;
    // Bold marks can hide where the cells begin, and then the floor is the best guess.
    Grid byRepetition{.base = 0.05F * static_cast<float>(width)};
    // In quarters of a pixel, since the error adds up over a tall tube.
    for (int quarters = width; quarters <= 8 * width; ++quarters) {
        Grid best{.pitch = static_cast<float>(quarters) / 4};
        for (int base = -quarters / 24; base <= std::min(quarters / 9, width / 3); ++base) {
            Grid grid{.base = static_cast<float>(base), .pitch = best.pitch};
            grid.fit = fitOf(changes, grid, layout.usual.height);
            best = std::ranges::max(best, grid, {}, &Grid::fit);
        }
        const float repetition = std::max(0.0F, repetitions[cvRound(best.pitch)]) / 2;
        if (repetition > byRepetition.fit) {
            byRepetition.pitch = best.pitch;
            byRepetition.fit = repetition;
        }
        // Cells are seldom much taller than wide.
        const float squatness = std::min(1.0F, 1.15F * static_cast<float>(width) / best.pitch);
        best.fit = (best.fit + repetition) * std::pow(squatness, 3.0F);
        all.push_back(best);
    }
    std::vector<Grid> grids = bestOf(std::move(all));
    if (byRepetition.fit > kLeastFit) {
        grids.push_back(byRepetition);
    }
    return grids;
}

std::vector<Grid> gridsNear(const Grid& grid, int capacity) {
    std::vector<Grid> grids;
    for (const float low : {0.0F, 0.12F, -0.12F, 0.24F}) {
        for (const float high : {0.0F, 0.12F, -0.12F}) {
            const float stretch = (high - low) / static_cast<float>(capacity);
            grids.push_back({.base = grid.base + (low * grid.pitch),
                             .pitch = grid.pitch * (1 + stretch),
                             .fit = grid.fit});
        }
    }
    grids.erase(grids.begin());
    return grids;
}

} // namespace marblewise::vision

#include "vision/reader.h"

#include "vision/contents.h"
#include "vision/names.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace marblewise::vision {
namespace {

/// Every picture is brought to this many pixels, so that lengths mean the same in all.
constexpr double kWorkingArea = 560.0 * 1200;
constexpr int kSmallestSide = 32;

cv::Mat3b workingImage(const Pixels& pixels, double scale) {
    // cv::Mat has no view of constant data; it is only read.
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
    auto* bytes = const_cast<std::uint8_t*>(pixels.bytes.data());
    const cv::Mat source{pixels.height, pixels.width, CV_8UC3, bytes, pixels.bytesPerRow};
    cv::Mat3b image;
    cv::resize(source, image, {}, scale, scale, scale < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
    return image;
}

Box boxOf(const cv::Rect& rect, double scale) {
    return {.x = cvRound(rect.x / scale),
            .y = cvRound(rect.y / scale),
            .width = cvRound(rect.width / scale),
            .height = cvRound(rect.height / scale)};
}

/// The number of tubes, with a short one as part of one.
float extentOf(const Layout& layout) {
    float extent = 0;
    for (const cv::Rect& tube : layout.tubes) {
        extent += std::min(1.0F, 1.2F * static_cast<float>(tube.height) /
                                     static_cast<float>(layout.usual.height));
    }
    return extent;
}

std::vector<std::uint32_t> typicalColours(const Contents& contents) {
    std::vector<std::uint32_t> rgbs;
    for (const Group& group : contents.colours) {
        const int typical = std::ranges::min(group.members, {}, [&](int cell) {
            return distance(contents.cells[cell].patch.shade, group.shade);
        });
        rgbs.push_back(contents.cells[typical].patch.rgb);
    }
    return rgbs;
}

Reading readingOf(const Layout& layout, const Contents& contents, double scale) {
    const auto colours = named(typicalColours(contents));
    Reading reading{.position = {.rule = contents.areBalls ? sort::Rule::Ball : sort::Rule::Pour,
                                 .capacity = contents.capacity},
                    .colours = {colours.begin(), colours.end()},
                    .tubesPerRow = layout.tubesPerRow};
    for (std::size_t index = 0; index < contents.tubes.size(); ++index) {
        const Filling& filling = contents.tubes[index];
        sort::Tube tube{.capacity = static_cast<int>(filling.slots.size())};
        SeenTube seen{.box = boxOf(layout.tubes[index], scale)};
        for (const Patch& slot : filling.slots) {
            seen.cells.push_back({.box = boxOf(slot.box, scale)});
        }
        for (const int at : filling.cells) {
            const Cell& cell = contents.cells[at];
            tube.balls.push_back(cell.colour ? colours[*cell.colour].first : Colour::Hidden);
            seen.cells[cell.slot].doubtful = cell.doubtful;
        }
        reading.position.tubes.push_back(std::move(tube));
        reading.tubes.push_back(std::move(seen));
    }
    return reading;
}

} // namespace

std::optional<Reading> readLevel(const Pixels& pixels, const std::stop_token& stop) {
    if (std::min(pixels.width, pixels.height) < kSmallestSide) {
        return std::nullopt;
    }
    const double scale = std::sqrt(kWorkingArea / pixels.width / pixels.height);
    const cv::Mat3b image = workingImage(pixels, scale);
    std::optional<Reading> best;
    float bestScore = 0;
    for (const Layout& layout : findLayouts(image)) {
        for (const Grid& grid : findGrids(image, layout)) {
            if (stop.stop_requested()) {
                return std::nullopt;
            }
            // A reading that overlooks an empty tube adds up just as well, so each tube counts.
            const float stake = std::pow(extentOf(layout), 1.5F) * std::pow(grid.fit, 0.15F);
            if (stake <= bestScore) {
                break;
            }
            const auto contents = readContents(image, layout, grid);
            if (contents && contents->trust * stake > bestScore) {
                bestScore = contents->trust * stake;
                best = readingOf(layout, *contents, scale);
            }
        }
    }
    return best;
}

} // namespace marblewise::vision

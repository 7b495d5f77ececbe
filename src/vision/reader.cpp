#include "vision/reader.h"

#include "vision/cells/contents.h"
#include "vision/names.h"

#include <opencv2/imgproc.hpp>

#include <cmath>
#include <mutex>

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

/// The number of tubes, with a short one as part of one, and less for each odd row.
float extentOf(const Layout& layout) {
    float extent = 0;
    for (const cv::Rect& tube : layout.tubes) {
        extent += std::min(1.0F, 1.2F * static_cast<float>(tube.height) /
                                     static_cast<float>(layout.usual.height));
    }
    return std::max(1.0F, extent - (1.5F * static_cast<float>(layout.oddRows)));
}

/// Keeps the best of the guesses at layout and grid.
class BestGuess {
public:
    struct Guess {
        Layout layout;
        Grid grid;
        Contents contents;
    };

    BestGuess(const cv::Mat3b& image, std::optional<int> capacity, std::stop_token stop)
        : m_image{image}, m_capacity{capacity}, m_stop{std::move(stop)} {}

    void enter(const Layout& layout, const Grid& grid) {
        // A reading that overlooks an empty tube adds up just as well, so each tube counts.
        const float stake = std::pow(extentOf(layout), 1.5F) * std::pow(grid.fit, 0.15F);
        if (stake <= m_score || m_stop.stop_requested()) {
            return;
        }
        auto contents = readContents(m_image, layout, grid, m_capacity);
        if (contents && contents->trust * stake > m_score) {
            m_score = contents->trust * stake;
            m_leader = Guess{layout, grid, std::move(*contents)};
        }
    }

    const std::optional<Guess>& leader() const { return m_leader; }

private:
    const cv::Mat3b& m_image;
    std::optional<int> m_capacity;
    std::stop_token m_stop;
    std::optional<Guess> m_leader;
    float m_score = 0;
};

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

std::optional<Reading> bestReading(const Pixels& pixels, std::optional<int> capacity,
                                   const std::stop_token& stop) {
    if (std::min(pixels.width, pixels.height) < kSmallestSide) {
        return std::nullopt;
    }
    const double scale = std::sqrt(kWorkingArea / pixels.width / pixels.height);
    const cv::Mat3b image = workingImage(pixels, scale);
    BestGuess best{image, capacity, stop};
    for (const Layout& layout : findLayouts(image)) {
        for (const Grid& grid : findGrids(image, layout)) {
            best.enter(layout, grid);
        }
    }
    if (const auto leader = best.leader()) { // A copy, since it may be overtaken.
        for (const Grid& grid : gridsNear(leader->grid, leader->contents.capacity)) {
            best.enter(leader->layout, grid);
        }
    }
    const auto& winner = best.leader();
    if (!winner || stop.stop_requested()) {
        return std::nullopt;
    }
    return readingOf(winner->layout, winner->contents, scale);
}

} // namespace

std::optional<Reading> readLevel(const Pixels& pixels, std::optional<int> capacity,
                                 const std::stop_token& stop) {
    // OpenCV's own threads gain nothing on pictures this small, and abort if they cannot start.
    static std::once_flag once;
    std::call_once(once, cv::setNumThreads, 0);
    try {
        return bestReading(pixels, capacity, stop);
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem) {
            throw std::bad_alloc{};
        }
        throw;
    }
}

} // namespace marblewise::vision

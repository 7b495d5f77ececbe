#include "vision/doubts/leftovers.h"

#include "vision/doubts/look_alikes.h"
#include "vision/samples.h"

#include <algorithm>

namespace marblewise::vision {
namespace {

/// How many of the level's colours it shows.
int coloursIn(const cv::Mat3b& image, const cv::Rect& box, const Contents& contents) {
    constexpr int kSteps = 20;
    const auto width = static_cast<float>(box.width);
    const Shade beside =
        shadeOf(samplesAround(image, pointIn(box, static_cast<float>(box.height) / 2),
                              {2 * width, static_cast<float>(box.height)}));
    std::vector<int> seen(contents.colours.size());
    for (int step = 0; step < kSteps; ++step) {
        const Shade shade = shadeOf(samplesAcross(
            image, pointIn(box, static_cast<float>(box.height * step) / kSteps), width / 4));
        const auto nearest =
            std::ranges::min_element(contents.colours, {}, [&](const Group& colour) {
                return distance(colour.shade, shade);
            });
        if (distance(nearest->shade, shade) < kLooseShade && distance(shade, beside) > kNearShade) {
            ++seen[nearest - contents.colours.begin()];
        }
    }
    return static_cast<int>(std::ranges::count_if(seen, [](int steps) { return steps > 1; }));
}

/// Whether it stands in a row of the level, or where the next row would.
bool isAmong(const cv::Rect& box, const Layout& layout) {
    const auto [width, height] = layout.usual;
    return std::ranges::any_of(layout.places(), [&](const cv::Rect& tube) {
        const int across = std::abs(middleOf(tube) - middleOf(box));
        const int down = std::abs(tube.br().y - box.br().y);
        return 2 * down < width
                   ? across < 4 * width
                   : down > height * 3 / 4 && down < height * 9 / 4 && across < 2 * width;
    });
}

/// Things of another shape or size count if they stand among the tubes, or if several hold the
/// level's colours.
std::vector<cv::Rect> oddThings(const Picture& picture, const Guess& guess) {
    const auto [width, height] = guess.layout.usual;
    // A bare peg is narrow, and may have lost its foot to the ground.
    const cv::Size least = guess.contents.form == Form::Hoops ? cv::Size{width / 10, height / 2}
                                                              : guess.layout.usual * 2 / 3;
    std::vector<cv::Rect> among;
    std::vector<cv::Rect> colourful;
    for (const Silhouette& thing : picture.things) {
        const cv::Rect box = thing.boxOf(thing.bodyWidth);
        if (overlapsAny(box, guess.layout.places()) || box.width < least.width ||
            2 * box.height < 3 * box.width) {
            continue;
        }
        if (box.height > least.height && 5 * box.height < 7 * height && box.width < 2 * width &&
            isAmong(box, guess.layout)) {
            among.push_back(box);
        } else if (3 * box.area() > width * height &&
                   coloursIn(picture.image, box, guess.contents) > 1) {
            colourful.push_back(box);
        }
    }
    if (colourful.size() > 1) {
        std::ranges::copy(colourful, std::back_inserter(among));
    }
    return among;
}

/// Plain outlines of about the tubes' size that stand side by side next to the level.
std::vector<cv::Rect> rowOfOutlines(const Picture& picture, const Layout& layout) {
    constexpr float kPlainFloor = 0.65F;
    constexpr float kBoldWall = 18;
    const auto [width, height] = layout.usual;
    std::vector<cv::Rect> taken = layout.places();
    std::vector<cv::Rect> boxes;
    for (const Outline& outline : picture.outlines) {
        const cv::Rect& box = outline.box;
        const auto isInRow = [&](const cv::Rect& tube) { return sharedHeight(tube, box) > 0; };
        // Ruled lines make faint outlines with square floors.
        const bool isDrawn =
            outline.contrast > kBoldWall || 4 * (box.br().y - outline.wallsEnd) > box.width;
        if (isDrawn && outline.quality > kPlainFloor && 2 * std::abs(box.width - width) < width &&
            5 * std::abs(box.height - height) < 2 * height && box.height > 2 * box.width &&
            std::ranges::none_of(taken, isInRow) && !overlapsAny(box, boxes) &&
            isAmong(box, layout)) {
            boxes.push_back(box);
        }
    }
    return boxes.size() > 1 ? boxes : std::vector<cv::Rect>{};
}

/// Whether it is nearer to a tube than tubes are to each other, as the gap between two is.
bool crowds(const cv::Rect& box, const cv::Rect& tube, int step) {
    const int across = std::abs(middleOf(tube) - middleOf(box));
    const int shared = sharedHeight(tube, box);
    return 2 * shared > std::min(tube.height, box.height) ? 5 * across < 4 * step
                                                          : shared > 0 && 5 * across < 2 * step;
}

} // namespace

std::vector<Leftover> findLeftovers(const Picture& picture, const Guess& guess) {
    const Layout& layout = guess.layout;
    std::vector<cv::Rect> boxes = lookAlikes(picture.edges, guess);
    if (guess.contents.form == Form::Hoops) {
        // A squat pile is drawn much like a button.
        std::erase_if(boxes, [&](const cv::Rect& box) { return !isAmong(box, layout); });
    }
    std::ranges::copy(oddThings(picture, guess), std::back_inserter(boxes));
    std::ranges::copy(rowOfOutlines(picture, layout), std::back_inserter(boxes));

    const int step = layout.step();
    const std::vector<cv::Rect> tubes = layout.places();
    std::vector<cv::Rect> taken = tubes;
    std::vector<Leftover> leftovers;
    for (const cv::Rect& box : boxes) {
        if (!overlapsAny(box, taken) && std::ranges::none_of(tubes, [&](const cv::Rect& tube) {
                return crowds(box, tube, step);
            })) {
            taken.push_back(box);
            leftovers.push_back({box & cv::Rect{{}, picture.image.size()},
                                 coloursIn(picture.image, box, guess.contents) > 0});
        }
    }
    return leftovers;
}

} // namespace marblewise::vision

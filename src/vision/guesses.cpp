#include "vision/guesses.h"

#include "sort/rules.h"
#include "vision/cells/trust.h"
#include "vision/doubts/dimming.h"
#include "vision/pegs/piles.h"
#include "vision/tubes/covers.h"
#include "vision/tubes/layouts.h"

#include <algorithm>
#include <cmath>

namespace marblewise::vision {
namespace {

/// The number of tubes, with a short one as part of one, and less for each odd row. A reading that
/// overlooks an empty tube adds up just as well, so each tube counts for much.
float weightOf(const Layout& layout) {
    constexpr float kHeightLeeway = 1.2F;
    constexpr float kTubesPerOddRow = 1.5F;
    constexpr float kExponent = 1.5F;
    float extent = 0;
    for (const cv::Rect& tube : layout.places()) {
        extent += std::min(1.0F, kHeightLeeway * static_cast<float>(tube.height) /
                                     static_cast<float>(layout.usual.height));
    }
    return std::pow(
        std::max(1.0F, extent - (kTubesPerOddRow * static_cast<float>(layout.oddRows()))),
        kExponent);
}

/// Letters and icons line up too, but they are small, or of many heights.
bool mayBeBoard(const Layout& layout, const cv::Mat3b& image) {
    constexpr int kSmallestShare = 80;
    const std::vector<cv::Rect> places = layout.places();
    return layout.tubes.size() >= 2 && std::ssize(places) <= sort::kMaxTubes &&
           kSmallestShare * std::ssize(places) * layout.usual.area() > image.size().area();
}

/// Pieces of scenery and of dialogs stand out of line, and differ in size.
bool isOrderly(const Layout& layout, const Contents& contents) {
    constexpr float kPerOddRow = 0.05F;
    constexpr float kOddSizeWeight = 0.6F;
    const auto usual =
        std::ranges::count(contents.tubes, static_cast<std::size_t>(contents.capacity),
                           [](const Filling& tube) { return tube.slots.size(); });
    const float odd = 1 - (static_cast<float>(usual) / static_cast<float>(layout.places().size()));
    const auto oddRows = static_cast<float>(layout.oddRows());
    return contents.trust - (oddRows * (kPerOddRow + (kOddSizeWeight * odd))) > kLeastTrust;
}

std::vector<Rack> racksIn(const cv::Mat1b& mask) {
    const std::vector<Silhouette> things = findSilhouettes(mask);
    std::vector<Rack> racks = findRacks(things);
    // A stack of balls narrows between them too, so the uncut silhouettes stay candidates.
    std::ranges::move(findRacks(partedAtWaists(things)), std::back_inserter(racks));
    return racks;
}

bool areAlike(const Rack& one, const Rack& other) {
    const auto isNear = [](int length, int wanted) { return std::abs(length - wanted) <= 2; };
    return isNear(one.layout.usual.width, other.layout.usual.width) &&
           std::ranges::equal(one.piles, other.piles, isNear);
}

/// Buttons and single balls can be cut into slices too, but each is of one colour.
bool looksLikeStacks(const Contents& contents) {
    const auto mixed = std::ranges::count_if(
        contents.tubes, [&](const Filling& tube) { return !contents.isOfOneColour(tube); });
    return (contents.showsPosts && contents.trust > kGoodTrust) ||
           3 * mixed > std::ssize(contents.tubes);
}

} // namespace

float scoreOf(const Guess& guess) {
    return guess.contents.trust * weightOf(guess.layout);
}

std::optional<Guess> guessTubes(const Picture& picture, std::optional<int> capacity,
                                const std::stop_token& stop) {
    constexpr float kFitExponent = 0.15F; // The grid's own fit does little more than break ties.
    std::optional<Guess> best;
    float bestScore = 0;
    const auto consider = [&](const Layout& layout, const Grid& grid) {
        const float weight = weightOf(layout) * std::pow(grid.fit, kFitExponent);
        if (weight <= bestScore || stop.stop_requested()) {
            return;
        }
        auto contents = readContents(picture.image, layout, grid, capacity);
        if (contents && contents->trust * weight > bestScore && isOrderly(layout, *contents)) {
            bestScore = contents->trust * weight;
            best = Guess{layout, grid, std::move(*contents)};
        }
    };
    for (const Layout& outlined : findLayouts(picture.edges, picture.outlines)) {
        if (!mayBeBoard(outlined, picture.image)) {
            continue;
        }
        if (const Layout layout = withCovers(picture.image, outlined, picture.things);
            mayBeBoard(layout, picture.image)) {
            for (const Grid& grid : findGrids(picture.image, layout)) {
                consider(layout, grid);
            }
        }
    }
    if (const auto leader = best) { // A copy, since it may be overtaken.
        for (const Grid& grid : gridsNear(leader->grid, leader->contents.capacity)) {
            consider(leader->layout, grid);
        }
    }
    return best;
}

std::optional<Guess> guessPegs(const Picture& picture, float toBeat, std::optional<int> capacity,
                               const std::stop_token& stop) {
    // Any three things in a row can pass for stacks, so pegs need more trust than tubes.
    constexpr float kLeastPegTrust = 0.45F;
    std::vector<Rack> tried;
    std::optional<Guess> best;
    // Grey posts on white look like shadows, and some shadows are deep.
    for (const float shadow : {kUsualShadow, 1.0F, 0.5F}) {
        for (const Rack& rack : racksIn(picture.foreground.mask(shadow))) {
            if (stop.stop_requested() || weightOf(rack.layout) <= toBeat ||
                rack.layout.oddRows() > 1 || !mayBeBoard(rack.layout, picture.image) ||
                std::ranges::any_of(tried,
                                    [&](const Rack& other) { return areAlike(rack, other); })) {
                continue;
            }
            tried.push_back(rack);
            auto guess = readPiles(picture.image, rack, capacity);
            if (guess && guess->contents.trust > kLeastPegTrust && mayBeLevel(guess->contents) &&
                isOrderly(guess->layout, guess->contents) && looksLikeStacks(guess->contents) &&
                !isDark(guess->contents) && scoreOf(*guess) > toBeat) {
                toBeat = scoreOf(*guess);
                best = std::move(guess);
            }
        }
    }
    return best;
}

} // namespace marblewise::vision

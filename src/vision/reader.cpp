#include "vision/reader.h"

#include "vision/cells/trust.h"
#include "vision/doubts/cell_doubts.h"
#include "vision/doubts/dimming.h"
#include "vision/doubts/leftovers.h"
#include "vision/doubts/trimmings.h"
#include "vision/guesses.h"
#include "vision/marked/rows.h"
#include "vision/marked/spacing.h"
#include "vision/pegs/piles.h"
#include "vision/reading.h"

#include <opencv2/imgproc.hpp>

#include <cmath>
#include <mutex>

namespace marblewise::vision {
namespace {

/// Every picture is brought to this many pixels, so that lengths mean the same in all.
constexpr double kWorkingArea = 560.0 * 1200;
constexpr int kSmallestSide = 32;

/// Whether most pixels differ from those around them, as in a dithered picture.
bool isGrainy(const cv::Mat3b& image, const cv::Mat3b& smooth) {
    constexpr int kGrain = 3; // In levels of one channel.
    cv::Mat3b change;
    cv::absdiff(image, smooth, change);
    cv::Mat1b calm;
    cv::inRange(change, cv::Scalar::all(0), cv::Scalar::all(kGrain), calm);
    return 2 * cv::countNonZero(calm) < image.size().area();
}

cv::Mat3b workingImage(const Pixels& pixels, double scale) {
    // cv::Mat has no view of constant data; it is only read.
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
    auto* bytes = const_cast<std::uint8_t*>(pixels.bytes.data());
    const cv::Mat3b source =
        cv::Mat{pixels.height, pixels.width, CV_8UC3, bytes, pixels.bytesPerRow};
    // Grain makes false walls. Shrinking by much evens it out anyway.
    cv::Mat3b smooth;
    if (scale > 0.4) {
        cv::GaussianBlur(source, smooth, {3, 3}, 0);
    }
    cv::Mat3b image;
    cv::resize(!smooth.empty() && isGrainy(source, smooth) ? smooth : source, image, {}, scale,
               scale, scale < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
    return image;
}

double scaleOf(const Pixels& pixels) {
    return std::sqrt(kWorkingArea / pixels.width / pixels.height);
}

/// Posts alone do not prove pegs, since the walls of tubes can pass for them. The pieces must be
/// flat too.
bool isOnPegs(const Guess& guess) {
    return guess.contents.showsPosts &&
           guess.grid.pitch < kFlatPiece * static_cast<float>(guess.layout.usual.width);
}

/// The counts cannot show that an empty tube was missed. A gap in a row can, and so can a level
/// with less than a tube of room. Stacks with no posts leave no trace where they are empty.
bool mayLackEmptyTubes(const Guess& guess) {
    const Contents& contents = guess.contents;
    const bool hasNoPosts = contents.form == Form::Hoops && !isOnPegs(guess);
    return guess.layout.oddRows() > 0 || hasNoPosts ||
           (contents.curtains == 0 &&
            slotsIn(contents) < contents.cells.size() + contents.capacity);
}

/// A reading, judged by what it leaves unexplained. Nothing if that is too much.
std::optional<Reading> judged(const Picture& picture, Guess guess, double scale) {
    if (isGathered(guess.contents) || isBehindDialog(picture.image, guess)) {
        return std::nullopt;
    }
    markDoubts(guess.contents);
    markTrimmed(picture.image, guess);
    Reading reading = readingOf(guess, scale);
    reading.mayLackEmptyTubes = mayLackEmptyTubes(guess);
    for (const Leftover& leftover : findLeftovers(picture, guess)) {
        reading.unexplained.push_back(boxOf(leftover.box, scale));
        (leftover.holdsColours ? reading.isFragment : reading.mayLackEmptyTubes) = true;
    }
    const bool isOutnumbered = 2 * reading.unexplained.size() > reading.tubes.size();
    return isOutnumbered && guess.contents.trust < kGoodTrust ? std::nullopt
                                                              : std::optional{reading};
}

bool hasDoubtfulTubes(const Reading& reading) {
    return reading.isFragment || reading.mayLackEmptyTubes ||
           std::ranges::any_of(reading.tubes, [](const SeenTube& tube) {
               return tube.doubt != SeenTube::Doubt::None;
           });
}

std::optional<Reading> bestReading(const Pixels& pixels, std::optional<int> capacity,
                                   const std::stop_token& stop) {
    const double scale = scaleOf(pixels);
    const Picture picture{workingImage(pixels, scale)};
    const auto tubes = guessTubes(picture, capacity, stop);
    auto reading = tubes ? judged(picture, *tubes, scale) : std::nullopt;
    const bool addsUp = reading && miscountOf(tubes->contents) == 0;
    if (!addsUp || tubes->contents.trust < kGoodTrust || hasDoubtfulTubes(*reading)) {
        const auto pegs = guessPegs(picture, tubes ? scoreOf(*tubes) : 0, capacity, stop);
        // Stacks without posts beat tubes only if their counts add up and those of the tubes do
        // not.
        const auto isBetter = [&](const Guess& stacks) {
            return isOnPegs(stacks) || (!addsUp && miscountOf(stacks.contents) == 0 &&
                                        stacks.contents.trust > kGoodTrust);
        };
        if (pegs && (!tubes || isBetter(*pegs))) {
            if (auto asPegs = judged(picture, *pegs, scale)) {
                reading = std::move(asPegs);
            }
        }
    }
    return stop.stop_requested() ? std::nullopt : reading;
}

std::optional<Reading> markedReading(const Pixels& pixels, std::vector<MarkedRow>& rows) {
    const double scale = scaleOf(pixels);
    const cv::Mat3b image = workingImage(pixels, scale);
    std::vector<RowBox> boxes;
    for (MarkedRow& row : rows) {
        const auto scaled = [&](int length) { return cvRound(length * scale); };
        const cv::Rect box = cv::Rect{scaled(row.box.x), scaled(row.box.y), scaled(row.box.width),
                                      scaled(row.box.height)} &
                             cv::Rect{{}, image.size()};
        if (!box.empty()) {
            row.tubes =
                std::min(row.tubes > 0 ? row.tubes : countTubesIn(image, box), sort::kMaxTubes);
            boxes.push_back({.box = box,
                             .tubes = row.tubes,
                             .capacity = std::clamp(row.capacity, 1, sort::kMaxCapacity)});
        }
    }
    if (boxes.empty()) {
        return std::nullopt;
    }
    Guess guess = readRowBoxes(image, boxes);
    if (std::ssize(guess.contents.colours) > kColourCount) {
        return std::nullopt;
    }
    markDoubts(guess.contents);
    Reading reading = readingOf(guess, scale);
    for (SeenTube& tube : reading.tubes) {
        tube.doubt = SeenTube::Doubt::None; // The player has said how tall they are.
    }
    return reading;
}

template <class Read>
std::optional<Reading> withOpenCv(const Pixels& pixels, Read read) {
    if (std::min(pixels.width, pixels.height) < kSmallestSide) {
        return std::nullopt;
    }
    // OpenCV's own threads gain nothing on pictures this small, and abort if they cannot start.
    static std::once_flag once;
    std::call_once(once, cv::setNumThreads, 0);
    try {
        return read();
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem) {
            throw std::bad_alloc{};
        }
        throw;
    }
}

} // namespace

std::optional<Reading> readLevel(const Pixels& pixels, std::optional<int> capacity,
                                 const std::stop_token& stop) {
    return withOpenCv(pixels, [&] { return bestReading(pixels, capacity, stop); });
}

std::optional<Reading> readMarkedRows(const Pixels& pixels, std::vector<MarkedRow>& rows) {
    return withOpenCv(pixels, [&] { return markedReading(pixels, rows); });
}

} // namespace marblewise::vision

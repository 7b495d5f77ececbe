#include "vision/doubts/dimming.h"

#include "vision/cells/trust.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace marblewise::vision {
namespace {

// In levels of the brightest channel.
constexpr std::uint32_t kDark = 90;
constexpr std::uint32_t kDull = 140;

/// The share of the coloured cells that are brighter than this.
float shareOver(const Contents& contents, std::uint32_t level) {
    const auto bright = std::ranges::count_if(contents.cells, [&](const Cell& cell) {
        const std::uint32_t rgb = cell.patch.rgb;
        return cell.colour && std::max({rgb >> 16U, (rgb >> 8U) & 0xFFU, rgb & 0xFFU}) > level;
    });
    const auto coloured = std::ssize(contents.cells) - hiddenCount(contents);
    return static_cast<float>(bright) / std::max(1.0F, static_cast<float>(coloured));
}

} // namespace

bool isDark(const Contents& contents) {
    return shareOver(contents, kDark) < 0.5F;
}

bool isBehindDialog(const cv::Mat3b& image, const Guess& guess) {
    if (shareOver(guess.contents, kDull) > 0.6F) {
        return false;
    }
    cv::Rect board;
    for (const cv::Rect& place : guess.layout.places()) {
        // A banner that hides the mouths of tubes lies just over what is seen of them.
        board |= (place | (place - cv::Point{0, place.width / 2})) & cv::Rect{{}, image.size()};
    }
    cv::Mat1b bright;
    cv::inRange(image(board), cv::Scalar::all(0), cv::Scalar::all(kDull + 20), bright);
    bright = ~bright;
    const int width = guess.layout.usual.width;
    const bool hasBrightGround = 2 * cv::countNonZero(bright) > board.area();
    cv::erode(bright, bright,
              cv::getStructuringElement(cv::MORPH_RECT, {2 * width, 1 + (width / 8)}), {-1, -1}, 1,
              cv::BORDER_CONSTANT, 0);
    const auto isLit = [](const Cell& cell) { return cell.patch.backdrop.l > 60; };
    return !hasBrightGround &&
           2 * std::ranges::count_if(guess.contents.cells, isLit) <
               std::ssize(guess.contents.cells) &&
           cv::countNonZero(bright) > 0;
}

} // namespace marblewise::vision

#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

namespace marblewise::vision {

/// A tube whose inside is not read.
struct Cover {
    enum class Kind { Padlock, PerhapsPadlock, Curtain };

    Kind kind;
    cv::Rect box;
    std::optional<std::uint32_t> emblem; ///< The colour that a curtain shows.
};

/// Tubes or pegs that are alike and stand in rows.
struct Layout {
    std::vector<cv::Rect> tubes; ///< Without the covered ones.
    std::vector<Cover> covers;
    cv::Size usual;   ///< The size of most.
    float weight = 0; ///< How much of the picture speaks for it.

    /// The tubes, and then the covers.
    std::vector<cv::Rect> places() const;
    int curtainCount() const;
    /// The least distance between the middles of two neighbours in a row; 0 if there are none.
    int step() const;
    /// Uneven or out of line, as when a tube was imagined or missed.
    int oddRows() const;
};

/// Indexes of boxes, from left to right.
using Row = std::vector<int>;

inline constexpr std::size_t kFewestTubes = 3;

/// Top to bottom. A lifted or short tube joins the row beside it.
std::vector<Row> rowsOf(const std::vector<cv::Rect>& boxes, int usualHeight);

inline int middleOf(const cv::Rect& box) {
    return box.x + (box.width / 2);
}

/// Negative if one lies wholly above the other.
inline int sharedHeight(const cv::Rect& one, const cv::Rect& other) {
    return std::min(one.br().y, other.br().y) - std::max(one.y, other.y);
}

/// Up to `most` of them, by falling worth, without those that are like a better one.
template <class Item>
std::vector<Item> bestDistinct(std::vector<Item> all, std::size_t most, auto worth, auto areAlike) {
    std::ranges::stable_sort(all, std::greater{}, worth);
    std::vector<Item> best;
    for (const Item& item : all) {
        if (best.size() < most && std::ranges::none_of(best, [&](const Item& better) {
                return areAlike(item, better);
            })) {
            best.push_back(item);
        }
    }
    return best;
}

/// Whether it shares more than a strip along an edge with one of the others.
bool overlapsAny(const cv::Rect& box, const std::vector<cv::Rect>& others);

} // namespace marblewise::vision

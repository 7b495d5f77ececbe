#include "vision/pegs/silhouettes.h"

#include "vision/shade.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace marblewise::vision {
namespace {

// In pixels of the working image.
constexpr int kNarrowest = 5;
constexpr int kWidest = 260;
constexpr int kShortest = 21;
constexpr int kAxisWidth = 7;
/// A line of the ground that passes behind a thing is thinner than this.
constexpr int kLeastRows = 8;
/// Bounds the time spent on noise.
constexpr std::size_t kMostSilhouettes = 300;

/// Points at which the middles of many rows line up, the plainest first.
std::vector<cv::Point> seedsIn(const cv::Mat1b& mask) {
    cv::Mat1b middles(mask.size(), 0);
    std::vector<cv::Point> seeds;
    for (int y = 0; y < mask.rows; ++y) {
        for (int start = 0, end = 0; start < mask.cols; start = ++end) {
            while (end < mask.cols && mask(y, end) != 0) {
                ++end;
            }
            if (end - start >= kNarrowest && end - start <= kWidest) {
                seeds.emplace_back((start + end) / 2, y);
                middles(seeds.back()) = 1;
            }
        }
    }
    cv::Mat1b votes;
    cv::boxFilter(middles, votes, -1, {kAxisWidth, 2 * kShortest}, {-1, -1}, false);
    std::erase_if(seeds, [&](cv::Point seed) { return 4 * votes(seed) < 3 * kShortest; });
    std::ranges::stable_sort(seeds, std::greater{}, [&](cv::Point seed) { return votes(seed); });
    return seeds;
}

int reachFrom(const cv::Mat1b& mask, cv::Point point, int step) {
    int reach = 0;
    for (int x = point.x; x >= 0 && x < mask.cols && mask(point.y, x) != 0; x += step) {
        ++reach;
    }
    return reach;
}

int bodyWidthOf(const std::vector<int>& widths) {
    std::vector<int> rows(2 * kWidest);
    for (const int width : widths) {
        ++rows[std::min(width, (2 * kWidest) - 1)];
    }
    return std::ranges::max(widths, {}, [&](int width) {
        const auto own = rows.begin() + std::min(width, kWidest);
        return width > kWidest ? 0
                               : width * std::reduce(own - (width / 10), own + (width / 10) + 1);
    });
}

Silhouette silhouetteAt(const cv::Mat1b& mask, cv::Point seed) {
    Silhouette silhouette{.axis = seed.x, .foot = seed.y};
    while (silhouette.foot < mask.rows && mask(silhouette.foot, seed.x) != 0) {
        ++silhouette.foot;
    }
    std::vector<int> middles;
    for (int y = silhouette.foot - 1; y >= 0 && mask(y, seed.x) != 0; --y) {
        const int left = reachFrom(mask, {seed.x, y}, -1);
        const int right = reachFrom(mask, {seed.x, y}, 1);
        // It may lean a little. More than that is something else that touches it.
        const bool isEven = 5 * std::abs(left - right) <= left + right + kAxisWidth;
        silhouette.widths.push_back(isEven ? left + right : 2 * std::min(left, right));
        if (isEven) {
            middles.push_back(seed.x + ((right - left) / 2));
        }
    }
    silhouette.axis = middles.empty() ? seed.x : medianOf(middles);
    silhouette.bodyWidth = bodyWidthOf(silhouette.widths);
    return silhouette;
}

} // namespace

int Silhouette::heightAtWidth(int width) const {
    const auto wide =
        std::search_n(widths.rbegin(), widths.rend(), kLeastRows, width, std::greater_equal{});
    return static_cast<int>(widths.rend() - wide);
}

std::vector<Silhouette> partedAtWaists(std::vector<Silhouette> things) {
    for (std::size_t at = 0; at < things.size(); ++at) {
        std::vector<int>& widths = things[at].widths;
        const int body = std::max(things[at].bodyWidth, std::ranges::max(widths) * 2 / 3);
        const auto wideFrom = [&](auto start) {
            return std::search_n(start, widths.end(), kLeastRows, body * 4 / 5,
                                 std::greater_equal{});
        };
        const auto isNarrow = [&](int width) { return 5 * width < 3 * body; };
        const auto waist = std::find_if(wideFrom(widths.begin()), widths.end(), isNarrow);
        const auto upper = wideFrom(waist);
        if (upper == widths.end()) {
            continue;
        }
        const auto cut = std::find_if(std::reverse_iterator{upper}, widths.rend(), isNarrow).base();
        Silhouette behind{.axis = things[at].axis,
                          .foot = things[at].foot - static_cast<int>(cut - widths.begin()),
                          .widths = {cut, widths.end()}};
        behind.bodyWidth = bodyWidthOf(behind.widths);
        widths.erase(cut, widths.end());
        things[at].bodyWidth = bodyWidthOf(widths);
        things.push_back(std::move(behind));
    }
    return things;
}

std::vector<Silhouette> findSilhouettes(const cv::Mat1b& mask) {
    std::vector<Silhouette> found;
    cv::Mat1b taken(mask.size(), 0);
    for (const cv::Point seed : seedsIn(mask)) {
        if (taken(seed) != 0 || found.size() == kMostSilhouettes) {
            continue;
        }
        Silhouette silhouette = silhouetteAt(mask, seed);
        cv::rectangle(taken, silhouette.boxOf(std::max(silhouette.bodyWidth, 2 * kAxisWidth)), 1,
                      cv::FILLED);
        if (silhouette.height() >= kShortest) {
            found.push_back(std::move(silhouette));
        }
    }
    return found;
}

} // namespace marblewise::vision

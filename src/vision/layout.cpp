#include "vision/layout.h"

#include <algorithm>
#include <numeric>

namespace marblewise::vision {

std::vector<cv::Rect> Layout::places() const {
    std::vector<cv::Rect> all = tubes;
    std::ranges::transform(covers, std::back_inserter(all), &Cover::box);
    return all;
}

int Layout::curtainCount() const {
    return static_cast<int>(std::ranges::count(covers, Cover::Kind::Curtain, &Cover::kind));
}

int Layout::step() const {
    const std::vector<cv::Rect> boxes = places();
    std::vector<int> steps;
    for (const Row& row : rowsOf(boxes, usual.height)) {
        for (std::size_t at = 1; at < row.size(); ++at) {
            steps.push_back(middleOf(boxes[row[at]]) - middleOf(boxes[row[at - 1]]));
        }
    }
    return steps.empty() ? 0 : std::ranges::min(steps);
}

// Rows are evenly spaced, and centred on each other, flush left or staggered.
int Layout::oddRows() const {
    const std::vector<cv::Rect> boxes = places();
    const std::vector<Row> rows = rowsOf(boxes, usual.height);
    const auto isOff = [&](int one, int other) { return 4 * std::abs(one - other) > usual.width; };
    const auto firstOf = [&](const Row& row) { return middleOf(boxes[row.front()]); };
    const auto centreOf = [&](const Row& row) {
        return (firstOf(row) + middleOf(boxes[row.back()])) / 2;
    };
    int odd = 0;
    for (const Row& row : rows) {
        std::vector<int> steps;
        for (std::size_t at = 1; at < row.size(); ++at) {
            steps.push_back(middleOf(boxes[row[at]]) - middleOf(boxes[row[at - 1]]));
        }
        const bool isUneven =
            !steps.empty() && isOff(std::ranges::min(steps), std::ranges::max(steps));
        const int shift = std::abs(centreOf(row) - centreOf(rows[0]));
        // Tubes are staggered so that one row can reach into the gaps of the next.
        const bool isStaggered = !steps.empty() && row.size() == rows[0].size() &&
                                 steps[0] > 2 * usual.width && !isOff(shift, steps[0] / 2);
        const bool isAside = isOff(shift, 0) && isOff(firstOf(row), firstOf(rows[0]));
        odd += isUneven || (isAside && !isStaggered) ? 1 : 0;
    }
    return odd;
}

std::vector<Row> rowsOf(const std::vector<cv::Rect>& boxes, int usualHeight) {
    std::vector<int> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int at) { return std::abs(boxes[at].height - usualHeight); });
    std::vector<Row> rows;
    for (const int at : order) {
        const cv::Rect& box = boxes[at];
        const auto row = std::ranges::find_if(rows, [&](const Row& members) {
            const cv::Rect& first = boxes[members.front()];
            return 2 * sharedHeight(first, box) > std::min(first.height, box.height);
        });
        (row == rows.end() ? rows.emplace_back() : *row).push_back(at);
    }
    for (Row& row : rows) {
        std::ranges::sort(row, {}, [&](int at) { return middleOf(boxes[at]); });
    }
    std::ranges::sort(rows, {}, [&](const Row& row) { return boxes[row.front()].br().y; });
    return rows;
}

bool overlapsAny(const cv::Rect& box, const std::vector<cv::Rect>& others) {
    return std::ranges::any_of(others, [&](const cv::Rect& other) {
        return 6 * (box & other).area() > std::min(box.area(), other.area());
    });
}

} // namespace marblewise::vision

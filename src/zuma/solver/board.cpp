#include "zuma/solver/board.h"

#include "zuma/rules.h"

#include <algorithm>
#include <numeric>

namespace marblewise::zuma {

int Board::handSize() const {
    return hasAnyBall ? kNever - 1 : std::accumulate(hand.begin(), hand.begin() + hues, 0);
}

bool Board::play(Insertion move) {
    if (hasAnyBall) {
        hues = std::clamp(move.hue + 1 + kSpareHues, hues, kColourCount);
    } else {
        --hand[move.hue];
    }
    row.insert(row.begin() + move.gap, move.hue);

    // What vanishes is one stretch, which grows outwards wave by wave.
    int first = move.gap;
    int end = move.gap;
    while (end < size()) {
        const Hue hue = row[end];
        int left = first;
        int right = end;
        while (left > 0 && row[left - 1] == hue) {
            --left;
        }
        while (right < size() && row[right] == hue) {
            ++right;
        }
        if (first - left + right - end < kGroupSize) {
            break;
        }
        first = left;
        end = right;
    }
    const bool oneEndGoes = (first == 0) != (end == size());
    row.erase(row.begin() + first, row.begin() + end);
    return !anchored || !oneEndGoes;
}

bool Board::affords(const Line& moves) const {
    Counts left = hand;
    return hasAnyBall ||
           std::ranges::all_of(moves, [&](Insertion move) { return left[move.hue]-- > 0; });
}

Counts Board::countsInRow() const {
    Counts inRow{};
    for (const Hue ball : row) {
        ++inRow[ball];
    }
    return inRow;
}

int Board::countBound() const {
    const Counts inRow = countsInRow();
    int needed = 0;
    for (int hue = 0; hue < hues; ++hue) {
        const int missing = ballsMissing(inRow[hue]);
        if (missing > hand[hue]) {
            return kNever;
        }
        needed += missing;
    }
    return std::max(needed, row.empty() ? 0 : 1);
}

int Board::pairEstimate() const {
    int pairs = 0;
    for (int at = 1; at < size(); ++at) {
        pairs += int{row[at] == row[at - 1]};
    }
    return 2 * (size() - 2 * pairs) + pairs;
}

} // namespace marblewise::zuma

#pragma once

#include <algorithm>

namespace marblewise::art {

/// How many tubes stand in a row: as many as wanted, or for 0, as phone games have it. Up to 7
/// stand in one row, and more in two to four even rows.
constexpr int tubesPerRow(int tubes, int wanted = 0) {
    constexpr int kUsualMost = 7;
    constexpr int kMostRows = 4;
    const int rows = std::clamp((tubes + kUsualMost - 1) / kUsualMost, 1, kMostRows);
    return std::max(1, wanted > 0 ? std::min(wanted, tubes) : (tubes + rows - 1) / rows);
}

} // namespace marblewise::art

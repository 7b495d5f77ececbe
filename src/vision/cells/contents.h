#pragma once

#include "vision/cells/groups.h"
#include "vision/cells/patches.h"

#include <optional>
#include <vector>

namespace marblewise::vision {

/// What a tube holds, if the layout and the grid are right.
struct Filling {
    std::vector<Patch> slots; ///< As many as its capacity.
    std::vector<int> cells;   ///< Indexes into Contents::cells, bottom to top.
};

struct Cell {
    Patch patch;
    int tube = 0;
    int slot = 0;
    std::optional<int> colour; ///< An index into Contents::colours; none if it is hidden.
    bool doubtful = false;
};

struct Contents {
    std::vector<Filling> tubes;
    std::vector<Cell> cells;
    std::vector<Group> colours;
    int capacity = 0; ///< The usual one.
    bool areBalls = false;
    float trust = 0; ///< Up to 1: how well it keeps to what all levels share.
};

/// The likeliest reading of the cells, or nothing if none looks like a level.
std::optional<Contents> readContents(const cv::Mat3b& image, const Layout& layout, const Grid& grid,
                                     std::optional<int> statedCapacity);

} // namespace marblewise::vision

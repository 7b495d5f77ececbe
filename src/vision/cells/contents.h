#pragma once

#include "vision/cells/groups.h"
#include "vision/cells/patches.h"

#include <optional>
#include <set>
#include <vector>

namespace marblewise::vision {

/// What a tube holds, if the layout and the grid are right.
struct Filling {
    std::vector<Patch> slots; ///< As many as its capacity.
    std::vector<int> cells;   ///< Indexes into Contents::cells, bottom to top.
    std::set<int> doubtful;   ///< The slots that may have been misread.
    bool isTrimmed = false;   ///< It shows something that most tubes lack.
};

struct Cell {
    Patch patch;
    int tube = 0;
    int slot = 0;
    std::optional<int> colour; ///< An index into Contents::colours; none if it is hidden.
};

enum class Form { Liquid, Balls, Hoops };

struct Contents {
    std::vector<Filling> tubes;
    std::vector<Cell> cells;
    std::vector<Group> colours;
    int capacity = 0; ///< The usual one.
    int curtains = 0; ///< Further tubes, whose cells cannot be seen.
    Form form = Form::Liquid;
    bool showsPosts = false; ///< Over piles that are not full.
    float spareHeight = 0;   ///< How many more pieces than the capacity would fit on most pegs.
    float trust = 0;         ///< Up to 1: how well it keeps to what all levels share.

    /// How far a cell's shade lies from the mean of a colour.
    float gapOf(int cell, const Group& colour) const {
        return distance(cells[cell].patch.shade, colour.shade);
    }
    bool isTop(int cell) const { return tubes[cells[cell].tube].cells.back() == cell; }
    bool isOfOneColour(const Filling& tube) const {
        return std::ranges::all_of(tube.cells, [&](int cell) {
            return cells[cell].colour == cells[tube.cells[0]].colour;
        });
    }
};

/// One way to read a picture.
struct Guess {
    Layout layout;
    Grid grid;
    Contents contents; ///< Of the layout's tubes.
};

/// With less trust than this, it is no level.
inline constexpr float kLeastTrust = 0.3F;
/// With more trust than this in tubes, the picture is not also tried as pegs.
inline constexpr float kGoodTrust = 0.75F;

/// The likeliest reading of the cells, or nothing if none looks like a level.
std::optional<Contents> readContents(const cv::Mat3b& image, const Layout& layout, const Grid& grid,
                                     std::optional<int> statedCapacity);

/// The likeliest reading, however poor, of tubes that each have a known grid and capacity.
Contents readKnownTubes(const cv::Mat3b& image, const Layout& layout,
                        const std::vector<Grid>& grids, const std::vector<int>& capacities);

/// How many more cells a tube holds than the usual one. A cork or a rim adds less than one.
int extraCells(const cv::Rect& tube, cv::Size usual, float pitch);

} // namespace marblewise::vision

#include "vision/cells/colouring.h"

#include "base/mapped.h"
#include "vision/cells/trust.h"
#include "vision/cells/twins.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace marblewise::vision {
namespace {

float markOf(const Contents& contents, const Group& group) {
    return medianOf(
        mapped(group.members, [&](int cell) { return contents.cells[cell].patch.mark; }));
}

/// Hidden cells bear a mark and are not on top. Where colours bear marks too, the counts decide.
bool isHiddenKind(const Contents& contents, const std::vector<Group>& groups, const Group& group) {
    constexpr float kGreyChroma = 25;
    const auto onTop =
        std::ranges::count_if(group.members, [&](int cell) { return contents.isTop(cell); });
    const float mark = markOf(contents, group);
    if (mark < kLeastMark || 6 * onTop > group.size()) {
        return false;
    }
    std::vector<float> marks;
    int uneven = 0;
    for (const Group& other : groups) {
        if (&other != &group) {
            marks.push_back(markOf(contents, other));
            uneven += miscountOf(contents, other.size()) > 0 ? 1 : 0;
        }
    }
    const bool aloneMarked = !marks.empty() && mark > (2 * medianOf(marks)) + (kLeastMark / 2);
    const bool tooMany = group.size() > largestCapacity(contents);
    const bool isGrey = chromaOf(group.shade) < kGreyChroma;
    return aloneMarked ? uneven > 0 || tooMany : uneven > 1 && (isGrey || (tooMany && uneven > 2));
}

/// Glare changes the shade of a hidden cell, but it keeps its mark, and lies under another.
bool isUnderGlare(const Contents& contents, int cell, const Group& hidden) {
    const Filling& tube = contents.tubes[contents.cells[cell].tube];
    return cell != tube.cells.back() &&
           chromaOf(contents.cells[cell].patch.shade) < kRelatedShade &&
           contents.cells[tube.cells.back()].patch.mark < kLeastMark / 2 &&
           2 * contents.cells[cell].patch.mark > markOf(contents, hidden);
}

std::vector<Group> groupCells(const Contents& contents, const std::vector<int>& cells,
                              float reach) {
    const auto shades = mapped(cells, [&](int cell) { return contents.cells[cell].patch.shade; });
    std::vector<Group> groups = groupsOf(shades, contents.capacity, reach);
    for (Group& group : groups) {
        group.members = mapped(group.members, [&](int at) { return cells[at]; });
    }
    return groups;
}

bool isDulled(Shade dull, Shade bright) {
    const float share = chromaOf(dull) / chromaOf(bright);
    return share < 1 && chromaOf(dull - (bright * share)) < kNearShade &&
           distance(dull, bright) < 2 * kNearShade;
}

/// The curved floor of a tube dulls the cell on it. With hidden cells, no counts make up for that.
void joinFloorShades(Contents& contents) {
    std::vector<Group>& colours = contents.colours;
    const auto isOnFloor = [&](int cell) { return contents.cells[cell].slot == 0; };
    for (Group& dull : colours) {
        const auto bright = std::ranges::find_if(colours, [&](const Group& other) {
            return std::ranges::all_of(dull.members, isOnFloor) && other.size() > 0 &&
                   std::ranges::none_of(other.members, isOnFloor) &&
                   dull.size() + other.size() <= contents.capacity &&
                   isDulled(dull.shade, other.shade);
        });
        if (bright != colours.end()) {
            absorb(*bright, std::exchange(dull, {}));
        }
    }
    std::erase_if(colours, [](const Group& colour) { return colour.members.empty(); });
}

} // namespace

void addCell(Contents& contents, int tube, const Patch& patch) {
    std::vector<int>& cells = contents.tubes[tube].cells;
    contents.cells.push_back(
        {.patch = patch, .tube = tube, .slot = static_cast<int>(cells.size())});
    cells.push_back(static_cast<int>(contents.cells.size()) - 1);
}

void assignColours(Contents& contents) {
    std::vector<int> cells(contents.cells.size());
    std::iota(cells.begin(), cells.end(), 0);
    std::vector<Group> groups = groupCells(contents, cells, kNearShade);
    std::ranges::stable_sort(groups, std::greater{}, &Group::size);
    const auto hidden = std::ranges::find_if(
        groups, [&](const Group& group) { return isHiddenKind(contents, groups, group); });
    if (hidden == groups.end()) {
        contents.colours = groupCells(contents, cells, kRelatedShade);
        partTwins(contents.colours, contents.cells, contents.capacity);
    } else {
        std::erase_if(cells, [&](int cell) {
            const float gap = contents.gapOf(cell, *hidden);
            return contents.cells[cell].patch.mark > kLeastMark / 2
                       ? gap < kLooseShade || isUnderGlare(contents, cell, *hidden)
                       : gap < kSameShade && !contents.isTop(cell);
        });
        contents.colours = groupCells(contents, cells, kNearShade);
        joinFloorShades(contents);
    }
    for (Cell& cell : contents.cells) {
        cell.colour.reset();
    }
    for (int colour = 0; colour < std::ssize(contents.colours); ++colour) {
        for (const int cell : contents.colours[colour].members) {
            contents.cells[cell].colour = colour;
        }
    }
}

} // namespace marblewise::vision

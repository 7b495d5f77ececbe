#include "vision/doubts/cell_doubts.h"

#include "vision/cells/emptiness.h"
#include "vision/cells/trust.h"

#include <algorithm>

namespace marblewise::vision {
namespace {

void doubt(Contents& contents, const Cell& cell) {
    contents.tubes[cell.tube].doubtful.insert(cell.slot);
}

/// A cell that is nearly as like another colour, and the odd ones of a miscounted colour.
void doubtColours(Contents& contents) {
    const bool countsAreOff =
        miscountOf(contents) > 0 && hiddenCount(contents) + contents.curtains == 0;
    // Light and shade play more on a solid piece than on a flat one.
    const float widest = contents.form == Form::Hoops ? kLooseShade : kNearShade;
    for (const Group& group : contents.colours) {
        const auto gapOf = [&](int cell) { return contents.gapOf(cell, group); };
        const int oddest = std::ranges::max(group.members, {}, gapOf);
        const bool miscounted = countsAreOff && miscountOf(contents, group.size()) > 0;
        for (const int cell : group.members) {
            const bool ambiguous = std::ranges::any_of(contents.colours, [&](const Group& other) {
                return &other != &group && contents.gapOf(cell, other) < 2 * gapOf(cell);
            });
            const bool odd = 2 * group.size() <= contents.capacity ||
                             (group.size() > contents.capacity && cell == oddest);
            if (ambiguous || gapOf(cell) > widest || (miscounted && odd)) {
                doubt(contents, contents.cells[cell]);
            }
        }
    }
}

/// The counts cannot vouch for a level with hidden cells, so each cell must be plain by itself.
void doubtAroundHidden(Contents& contents) {
    std::vector<Shade> shades;
    for (const Cell& cell : contents.cells) {
        if (!cell.colour) {
            shades.push_back(cell.patch.shade);
        }
    }
    if (shades.empty()) {
        return;
    }
    std::ranges::sort(shades, {}, &Shade::l);
    const Shade usual = shades[shades.size() / 2];
    for (const Cell& cell : contents.cells) {
        const std::vector<int>& tube = contents.tubes[cell.tube].cells;
        const bool isTop = cell.slot + 1 == std::ssize(tube);
        const auto isNearOwn = [&](const Group& other) {
            const Group& own = contents.colours[*cell.colour];
            return &other != &own && distance(other.shade, own.shade) < 1.3F * kNearShade;
        };
        const bool isOdd =
            cell.colour ? (!isTop && !contents.cells[tube[cell.slot + 1]].colour) ||
                              std::ranges::any_of(contents.colours, isNearOwn) ||
                              distance(cell.patch.shade, contents.colours[*cell.colour].shade) >
                                  (cell.slot == 0 ? kNearShade : 1.5F * kSameShade)
                        : isTop || contents.form == Form::Hoops ||
                              distance(cell.patch.shade, usual) > kNearShade;
        if (isOdd) {
            doubt(contents, cell);
        }
    }
}

/// With hidden cells, only a full tube shows the capacity.
void doubtHeadroom(Contents& contents) {
    const auto isFull = [](const Filling& tube) { return tube.cells.size() == tube.slots.size(); };
    if (hiddenCount(contents) > 0 && contents.curtains == 0 &&
        std::ranges::none_of(contents.tubes, isFull)) {
        Filling& fullest = *std::ranges::max_element(
            contents.tubes, {}, [](const Filling& tube) { return tube.cells.size(); });
        fullest.doubtful.insert(static_cast<int>(fullest.slots.size()) - 1);
    }
}

/// If a whole colour was taken for empty glass, the counts still add up. So the lowest empty slot
/// of a tube is doubted if it is colourful or ringed.
void doubtEmptySlots(Contents& contents) {
    for (Filling& tube : contents.tubes) {
        if (const auto slot = tube.cells.size();
            contents.form != Form::Hoops && slot < tube.slots.size()) {
            const Patch& lowest = tube.slots[slot];
            const bool isColourful =
                tintOf(lowest) > kDeepestTint && chromaOf(lowest.shade) > kRelatedShade;
            if (isColourful || (lowest.isRinged && contents.form == Form::Balls)) {
                tube.doubtful.insert(static_cast<int>(slot));
            }
        }
    }
}

/// Counts can add up by chance on a wrong grid. The cells least like their colour show it best.
void doubtPoorFit(Contents& contents) {
    constexpr float kFairTrust = 0.6F;
    if (contents.trust > kFairTrust || contents.colours.empty() || miscountOf(contents) > 0 ||
        contents.curtains > 0) {
        return;
    }
    for (const Group& group : contents.colours) {
        const auto gapOf = [&](int cell) { return contents.gapOf(cell, group); };
        doubt(contents, contents.cells[std::ranges::max(group.members, {}, gapOf)]);
    }
}

} // namespace

void markDoubts(Contents& contents) {
    doubtColours(contents);
    doubtAroundHidden(contents);
    doubtHeadroom(contents);
    doubtEmptySlots(contents);
    doubtPoorFit(contents);
}

} // namespace marblewise::vision

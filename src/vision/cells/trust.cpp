#include "vision/cells/trust.h"

#include "base/colour.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace marblewise::vision {
namespace {

constexpr int kCommonestCapacity = 4;

bool isSorted(const Contents& contents, const Filling& tube) {
    return tube.cells.empty() ||
           (tube.cells.size() == tube.slots.size() && contents.isOfOneColour(tube));
}

std::ptrdiff_t usedTubesIn(const Contents& contents) {
    return std::ranges::count_if(contents.tubes,
                                 [](const Filling& tube) { return !tube.cells.empty(); });
}

/// Levels have an extra tube or two at most, and each cell is of one colour that stands out.
/// Hidden cells mostly lie under all others.
float oddityOf(const Contents& contents) {
    constexpr float kHiddenOverColour = 0.5F; // These two are shares of a blurred cell.
    constexpr float kSplitCell = 0.3F;
    constexpr float kMostForBlur = 0.4F;
    constexpr float kPerExtraTube = 0.15F;
    constexpr float kPerUnusualTube = 0.01F;
    int extras = 0;
    int unusual = 0;
    float blurred = 0;
    for (const Filling& tube : contents.tubes) {
        const int capacity = static_cast<int>(tube.slots.size());
        extras += capacity < contents.capacity && (capacity < 3 || tube.cells.empty()) ? 1 : 0;
        unusual += capacity == contents.capacity ? 0 : 1;
        for (const int cell : tube.cells) {
            const Patch& patch = contents.cells[cell].patch;
            const bool isClear = cell == tube.cells.back() &&
                                 distance(patch.shade, patch.backdrop) < kNearShade &&
                                 !patch.isRinged;
            const bool hidesOverColour = cell != tube.cells.front() &&
                                         !contents.cells[cell].colour &&
                                         contents.cells[cell - 1].colour;
            const bool isHiddenTop = cell == tube.cells.back() && !contents.cells[cell].colour;
            if (isClear || isHiddenTop) {
                ++blurred;
            } else if (hidesOverColour) {
                blurred += kHiddenOverColour;
            } else if (patch.isSplit) {
                blurred += kSplitCell; // A gleam or a stripe splits a cell too.
            }
        }
    }
    return (kPerExtraTube * static_cast<float>(std::max(0, extras - 2))) +
           (kPerUnusualTube * static_cast<float>(unusual)) +
           std::min(kMostForBlur, blurred / static_cast<float>(contents.cells.size()));
}

/// On the right grid, cells of one kind look alike in every slot.
float unevennessOf(const Contents& contents) {
    constexpr float kQuiteUnlike = 16;
    std::map<std::optional<int>, std::vector<const Patch*>> kinds;
    for (const Cell& cell : contents.cells) {
        kinds[cell.colour].push_back(&cell.patch);
    }
    float sum = 0;
    for (const auto& [kind, patches] : kinds) {
        for (std::size_t at = 1; at < patches.size(); ++at) {
            sum += std::min(1.0F, unlikeness(*patches[at - 1], *patches[at]) / kQuiteUnlike);
        }
    }
    return sum / std::max(1.0F, static_cast<float>(contents.cells.size() - kinds.size()));
}

/// On the right grid, each run of liquid ends where a cell does.
float slipOf(const Contents& contents) {
    if (contents.form != Form::Liquid) {
        return 0;
    }
    float sum = 0;
    float runs = 0;
    for (const Filling& tube : contents.tubes) {
        for (const int cell : tube.cells) {
            if (cell == tube.cells.back() ||
                contents.cells[cell].colour != contents.cells[cell + 1].colour) {
                sum += contents.cells[cell].patch.slip;
                ++runs;
            }
        }
    }
    return sum / runs;
}

/// The heights, in cells, at which some run of one colour ends.
std::set<int> runEndsIn(const Contents& contents) {
    std::set<int> ends;
    for (const Filling& tube : contents.tubes) {
        for (int slot = 1; slot <= std::ssize(tube.cells); ++slot) {
            if (slot == std::ssize(tube.cells) || contents.cells[tube.cells[slot]].colour !=
                                                      contents.cells[tube.cells[slot - 1]].colour) {
                ends.insert(slot);
            }
        }
    }
    return ends;
}

/// On a grid that is too fine, every run is a multiple of some length, or few lines end a run.
float subdivisionOf(const Contents& contents) {
    if (contents.capacity <= kCommonestCapacity) {
        return 0;
    }
    const std::set<int> ends = runEndsIn(contents);
    if (std::accumulate(ends.begin(), ends.end(), contents.capacity, std::gcd<int, int>) > 1) {
        return 1;
    }
    const float used = static_cast<float>(ends.size()) / static_cast<float>(contents.capacity);
    return contents.form == Form::Liquid ? std::max(0.0F, 1 - (1.5F * used)) : 0;
}

/// The signs of a wrong grid. The counts alone can add up on one, with hidden cells or with
/// liquid that is nearly sorted.
float misfitOf(const Contents& contents) {
    constexpr float kUnevenWeight = 0.4F;
    constexpr float kSlipWeight = 0.6F;
    constexpr float kSubdivided = 0.2F;
    constexpr float kUncommonCapacity = 0.03F;
    constexpr float kTinyCapacity = 0.15F;
    constexpr float kPerUnusualSlot = 0.04F;
    // With curtains any counts add up, and only what is usual speaks for a capacity.
    const int unusual =
        contents.curtains > 0 ? std::abs(contents.capacity - kCommonestCapacity) : 0;
    return (kUnevenWeight * unevennessOf(contents)) +
           (kPerUnusualSlot * static_cast<float>(unusual)) + (kSlipWeight * slipOf(contents)) +
           (kSubdivided * subdivisionOf(contents)) +
           (contents.capacity == kCommonestCapacity ? 0 : kUncommonCapacity) +
           (contents.capacity < 3 ? kTinyCapacity : 0);
}

/// Levels have room to move, but more than a few tubes of it are likely the gaps between tubes.
float oddRoomOf(const Contents& contents) {
    constexpr float kNoRoom = 0.4F;
    constexpr float kSpareWeight = 2.5F;
    const std::size_t slots = slotsIn(contents);
    const float spare =
        static_cast<float>(slots - contents.cells.size()) / static_cast<float>(contents.capacity);
    return slots == contents.cells.size() ? kNoRoom
                                          : kSpareWeight * std::max(0.0F, spare - 3) /
                                                static_cast<float>(contents.tubes.size());
}

} // namespace

std::size_t slotsIn(const Contents& contents) {
    std::size_t slots = 0;
    for (const Filling& tube : contents.tubes) {
        slots += tube.slots.size();
    }
    return slots;
}

int largestCapacity(const Contents& contents) {
    std::size_t largest = 1;
    for (const Filling& tube : contents.tubes) {
        largest = std::max(largest, tube.slots.size());
    }
    return static_cast<int>(largest);
}

int hiddenCount(const Contents& contents) {
    return static_cast<int>(
        std::ranges::count(contents.cells, std::optional<int>{}, &Cell::colour));
}

int miscountOf(const Contents& contents, int count) {
    const int over = count % contents.capacity;
    int least = count < contents.capacity ? contents.capacity - count
                                          : std::min(over, contents.capacity - over);
    for (const Filling& tube : contents.tubes) {
        // A tube of one or two slots is spare room, which no colour is meant to fill.
        if (const int capacity = static_cast<int>(tube.slots.size()); capacity > 2) {
            least = std::min(least, std::abs(count - capacity));
        }
    }
    return least;
}

int miscountOf(const Contents& contents) {
    const int hidden = hiddenCount(contents) + (contents.curtains * contents.capacity);
    int wrong = 0;
    int missing = 0;
    for (const Group& group : contents.colours) {
        const int off = miscountOf(contents, group.size());
        if (hidden > 0 && group.size() < contents.capacity) {
            missing += off;
        } else {
            wrong += std::min(off, group.size());
        }
    }
    if (hidden == 0) {
        return wrong;
    }
    const int spare = hidden - missing;
    return wrong + (spare < 0 ? -spare : std::min(spare % contents.capacity, 1));
}

bool mayBeLevel(const Contents& contents) {
    return contents.colours.size() + (hiddenCount(contents) > 0 ? 1 : 0) >= 2 &&
           std::ssize(contents.colours) <= kColourCount &&
           usedTubesIn(contents) + contents.curtains >= 2 &&
           3 * contents.cells.size() >= slotsIn(contents) &&
           (contents.curtains > 0 || !std::ranges::all_of(contents.tubes, [&](const Filling& tube) {
                return isSorted(contents, tube);
            }));
}

bool isGathered(const Contents& contents) {
    return hiddenCount(contents) == 0 && usedTubesIn(contents) == std::ssize(contents.colours) &&
           std::ranges::all_of(contents.tubes,
                               [&](const Filling& tube) { return contents.isOfOneColour(tube); });
}

float trustIn(const Contents& contents) {
    if (contents.colours.empty()) {
        return 0;
    }
    constexpr float kMiscountedTrust = 0.8F;
    constexpr float kMiscountWeight = 1.2F;
    constexpr float kAnyHidden = 0.08F;
    constexpr float kDoubledWeight = 0.15F;
    const auto cells = static_cast<float>(contents.cells.size());
    const int miscount = miscountOf(contents);
    float trust = miscount == 0
                      ? 1
                      : kMiscountedTrust - (kMiscountWeight * static_cast<float>(miscount) / cells);
    trust -= oddityOf(contents) + misfitOf(contents) + oddRoomOf(contents);
    // Hidden cells make almost any counts add up.
    trust -= hiddenCount(contents) > 0 ? kAnyHidden : 0;
    // A colour seldom fills several tubes.
    const auto doubled = std::ranges::count_if(contents.colours, [&](const Group& group) {
        return group.size() > largestCapacity(contents);
    });
    return trust - (kDoubledWeight * static_cast<float>(doubled) /
                    static_cast<float>(contents.colours.size()));
}

} // namespace marblewise::vision

#include "vision/contents.h"

#include "base/colour.h"
#include "sort/rules.h"
#include "vision/emptiness.h"
#include "vision/twins.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace marblewise::vision {
namespace {

/// In levels of the brightest channel.
constexpr std::uint32_t kDimmed = 90;
constexpr int kCommonestCapacity = 4;
constexpr float kLeastTrust = 0.3F;

/// The cells of a layout, before anything is made of them.
struct Scene {
    const cv::Mat3b& image;
    const Layout& layout;
    Grid grid;
    std::vector<Column> columns;
};

/// How many more cells it holds than the usual tube. A cork or a rim adds less than one.
int extraCells(const Scene& scene, const cv::Rect& tube) {
    const float taller =
        static_cast<float>(tube.height - scene.layout.usual.height) / scene.grid.pitch;
    return std::abs(taller) < 0.75F ? 0 : cvRound(taller);
}

void addCell(Contents& contents, int tube, const Patch& patch) {
    std::vector<int>& cells = contents.tubes[tube].cells;
    contents.cells.push_back(
        {.patch = patch, .tube = tube, .slot = static_cast<int>(cells.size())});
    cells.push_back(static_cast<int>(contents.cells.size()) - 1);
}

int largestCapacity(const Contents& contents) {
    std::size_t largest = 1;
    for (const Filling& tube : contents.tubes) {
        largest = std::max(largest, tube.slots.size());
    }
    return static_cast<int>(largest);
}

/// How many cells a colour has too many or too few.
int miscountOf(const Contents& contents, int count) {
    const int over = count % contents.capacity;
    int least = count < contents.capacity ? contents.capacity - count
                                          : std::min(over, contents.capacity - over);
    for (const Filling& tube : contents.tubes) {
        // No colour is as rare as the room in a short extra tube.
        if (const int capacity = static_cast<int>(tube.slots.size()); capacity > 2) {
            least = std::min(least, std::abs(count - capacity));
        }
    }
    return least;
}

float markOf(const Contents& contents, const Group& group) {
    std::vector<float> marks;
    marks.reserve(group.members.size());
    for (const int cell : group.members) {
        marks.push_back(contents.cells[cell].patch.mark);
    }
    return medianOf(marks);
}

/// Hidden cells bear a mark and are not on top. Where colours bear marks too, the counts decide.
bool isHiddenKind(const Contents& contents, const std::vector<Group>& groups, const Group& group) {
    const auto onTop = std::ranges::count_if(group.members, [&](int cell) {
        return contents.tubes[contents.cells[cell].tube].cells.back() == cell;
    });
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
    const bool isGrey = chromaOf(group.shade) < 25;
    return aloneMarked ? uneven > 0 || tooMany : uneven > 1 && (isGrey || (tooMany && uneven > 2));
}

std::vector<Group> groupCells(const Contents& contents, const std::vector<int>& cells,
                              float reach) {
    std::vector<Shade> shades;
    shades.reserve(cells.size());
    for (const int cell : cells) {
        shades.push_back(contents.cells[cell].patch.shade);
    }
    std::vector<Group> groups = groupsOf(shades, contents.capacity, reach);
    for (Group& group : groups) {
        std::ranges::transform(group.members, group.members.begin(),
                               [&](int at) { return cells[at]; });
    }
    return groups;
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
            const Patch& patch = contents.cells[cell].patch;
            const float gap = distance(patch.shade, hidden->shade);
            return patch.mark > kLeastMark / 2
                       ? gap < 1.5F * kNearShade
                       : gap < kSameShade &&
                             contents.tubes[contents.cells[cell].tube].cells.back() != cell;
        });
        contents.colours = groupCells(contents, cells, kNearShade);
    }
    for (int colour = 0; colour < std::ssize(contents.colours); ++colour) {
        for (const int cell : contents.colours[colour].members) {
            contents.cells[cell].colour = colour;
        }
    }
}

int hiddenCount(const Contents& contents) {
    return static_cast<int>(
        std::ranges::count(contents.cells, std::optional<int>{}, &Cell::colour));
}

/// Puts a ball that hovers over a tube back, if its colour is one short.
void returnLiftedBall(const Scene& scene, Contents& contents) {
    const auto isShort = [&](const Group& group) {
        return miscountOf(contents, group.size() + 1) < miscountOf(contents, group.size());
    };
    if (contents.cells.size() % contents.capacity == 0 ||
        std::ranges::none_of(contents.colours, isShort)) {
        return;
    }
    for (int tube = 0; tube < std::ssize(contents.tubes); ++tube) {
        if (contents.tubes[tube].cells.size() == contents.tubes[tube].slots.size()) {
            continue;
        }
        for (const Patch& patch : patchesOver(scene.image, scene.layout.tubes[tube], scene.grid)) {
            const auto group = std::ranges::find_if(contents.colours, [&](const Group& colour) {
                return isShort(colour) && distance(colour.shade, patch.shade) < kNearShade;
            });
            if (group != contents.colours.end() && patch.isRound &&
                distance(patch.shade, patch.backdrop) > kNearShade) {
                group->members.push_back(static_cast<int>(contents.cells.size()));
                addCell(contents, tube, patch);
                contents.cells.back().colour = static_cast<int>(group - contents.colours.begin());
                return;
            }
        }
    }
}

/// The fewest cells that would have to change for the counts to fill whole tubes.
int miscountOf(const Contents& contents) {
    const int hidden = hiddenCount(contents);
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

bool isSorted(const Contents& contents, const Filling& tube) {
    return tube.cells.empty() ||
           (tube.cells.size() == tube.slots.size() &&
            std::ranges::all_of(tube.cells, [&](int cell) {
                return contents.cells[cell].colour == contents.cells[tube.cells[0]].colour;
            }));
}

/// A dialog dims the level behind it, and covers some of it.
bool isDimmed(const Contents& contents) {
    const auto bright = std::ranges::count_if(contents.cells, [](const Cell& cell) {
        const std::uint32_t rgb = cell.patch.rgb;
        return cell.colour && std::max({rgb >> 16U, (rgb >> 8U) & 0xFFU, rgb & 0xFFU}) > kDimmed;
    });
    return 2 * bright < std::ssize(contents.cells) - hiddenCount(contents);
}

/// Levels have an extra tube or two at most, and each cell is of one colour that stands out.
/// Hidden cells mostly lie under all others.
float oddityOf(const Contents& contents) {
    int extras = 0;
    int unusual = 0;
    int blurred = 0;
    for (const Filling& tube : contents.tubes) {
        const int capacity = static_cast<int>(tube.slots.size());
        extras += capacity < contents.capacity && (capacity < 3 || tube.cells.empty()) ? 1 : 0;
        unusual += capacity == contents.capacity ? 0 : 1;
        for (const int cell : tube.cells) {
            const Patch& patch = contents.cells[cell].patch;
            const bool isClear =
                cell == tube.cells.back() && distance(patch.shade, patch.backdrop) < kNearShade;
            const bool hidesOnTop = cell != tube.cells.front() && !contents.cells[cell].colour &&
                                    contents.cells[cell - 1].colour;
            blurred += patch.isSplit || isClear || hidesOnTop ? 1 : 0;
        }
    }
    return (0.15F * static_cast<float>(std::max(0, extras - 2))) +
           (0.01F * static_cast<float>(unusual)) +
           std::min(0.4F, static_cast<float>(blurred) / static_cast<float>(contents.cells.size()));
}

/// Whether every run of one colour is a multiple of some length, as on a grid that is too fine.
bool isSubdivided(const Contents& contents) {
    int divisor = contents.capacity;
    for (const Filling& tube : contents.tubes) {
        for (int slot = 1; slot <= std::ssize(tube.cells); ++slot) {
            if (slot == std::ssize(tube.cells) || contents.cells[tube.cells[slot]].colour !=
                                                      contents.cells[tube.cells[slot - 1]].colour) {
                divisor = std::gcd(divisor, slot);
            }
        }
    }
    return divisor > 1 && contents.capacity > kCommonestCapacity;
}

float trustIn(const Contents& contents) {
    const auto cells = static_cast<float>(contents.cells.size());
    std::size_t slots = 0;
    for (const Filling& tube : contents.tubes) {
        slots += tube.slots.size();
    }
    if (contents.colours.size() + (hiddenCount(contents) > 0 ? 1 : 0) < 2 ||
        std::ssize(contents.colours) > kColourCount || 3 * contents.cells.size() < slots ||
        isDimmed(contents) || std::ranges::all_of(contents.tubes, [&](const Filling& tube) {
            return isSorted(contents, tube);
        })) {
        return 0;
    }
    const int miscount = miscountOf(contents);
    float trust = miscount == 0 ? 1 : 0.8F - (1.2F * static_cast<float>(miscount) / cells);
    // Hidden cells make almost any counts add up.
    trust -= oddityOf(contents) + (hiddenCount(contents) > 0 ? 0.08F : 0);
    // Liquid that is nearly sorted fits several grids.
    trust -=
        (isSubdivided(contents) ? 0.2F : 0) + (contents.capacity == kCommonestCapacity ? 0 : 0.03F);
    // Levels have room to move, and seldom a colour that fills several tubes.
    trust -= contents.cells.size() == slots ? 0.4F : 0;
    const auto doubled = std::ranges::count_if(contents.colours, [&](const Group& group) {
        return group.size() > largestCapacity(contents);
    });
    return trust -
           (0.15F * static_cast<float>(doubled) / static_cast<float>(contents.colours.size()));
}

/// Too small a capacity leaves cells unread over full tubes. A cork does so too, but it has no
/// colour of the level.
float overflowOf(const Scene& scene, const Contents& contents, const Glass& glass) {
    float overflow = 0;
    for (std::size_t tube = 0; tube < contents.tubes.size(); ++tube) {
        const std::size_t fill = contents.tubes[tube].cells.size();
        if (fill < contents.tubes[tube].slots.size() || fill == scene.columns[tube].size()) {
            continue;
        }
        const Shade over = scene.columns[tube][fill].shade;
        const bool isOfLevel = std::ranges::any_of(contents.colours, [&](const Group& group) {
            return distance(group.shade, over) < kSameShade;
        });
        if (distance(over, glass.patch.shade) > kRelatedShade) {
            overflow += isOfLevel ? 1.0F : 0.3F;
        }
    }
    return overflow / static_cast<float>(contents.tubes.size());
}

Contents contentsFor(const Scene& scene, const Glass& glass, int capacity) {
    Contents contents{.capacity = capacity};
    for (int tube = 0; tube < std::ssize(scene.columns); ++tube) {
        const Column& column = scene.columns[tube];
        const int most = std::min(static_cast<int>(column.size()), sort::kMaxCapacity);
        const int own = std::clamp(capacity + extraCells(scene, scene.layout.tubes[tube]), 1, most);
        contents.tubes.push_back({.slots = {column.begin(), column.begin() + own}});
        const int fill = fillOf(column, own, glass);
        for (int slot = 0; slot < fill; ++slot) {
            addCell(contents, tube, column[slot]);
        }
    }
    assignColours(contents);
    // Hidden cells are often too dull to show their shape.
    const auto round = std::ranges::count_if(
        contents.cells, [](const Cell& cell) { return cell.colour && cell.patch.isRound; });
    contents.areBalls = 2 * round > std::ssize(contents.cells) - hiddenCount(contents);
    if (contents.areBalls) {
        returnLiftedBall(scene, contents);
    }
    contents.trust = trustIn(contents) - overflowOf(scene, contents, glass);
    return contents;
}

/// Doubts a cell that is nearly as like another colour, and the odd ones of a miscounted colour.
void markDoubts(Contents& contents) {
    const bool countsAreOff = miscountOf(contents) > 0 && hiddenCount(contents) == 0;
    for (const Group& group : contents.colours) {
        const auto gapOf = [&](int cell) {
            return distance(contents.cells[cell].patch.shade, group.shade);
        };
        const int oddest = std::ranges::max(group.members, {}, gapOf);
        const bool miscounted = countsAreOff && miscountOf(contents, group.size()) > 0;
        for (const int cell : group.members) {
            const bool ambiguous = std::ranges::any_of(contents.colours, [&](const Group& other) {
                return &other != &group &&
                       distance(contents.cells[cell].patch.shade, other.shade) < 2 * gapOf(cell);
            });
            const bool odd = 2 * group.size() <= contents.capacity ||
                             (group.size() > contents.capacity && cell == oddest);
            contents.cells[cell].doubtful =
                ambiguous || gapOf(cell) > kNearShade || (miscounted && odd);
        }
    }
}

} // namespace

std::optional<Contents> readContents(const cv::Mat3b& image, const Layout& layout,
                                     const Grid& grid) {
    Scene scene{.image = image, .layout = layout, .grid = grid};
    for (cv::Rect tube : layout.tubes) {
        const int height =
            layout.usual.height + cvRound(static_cast<float>(extraCells(scene, tube)) * grid.pitch);
        tube = {tube.x, tube.br().y - height, tube.width, height};
        scene.columns.push_back(patchesIn(image, tube, grid));
    }
    const int room = static_cast<int>(patchesIn(image, {{}, layout.usual}, grid).size());
    std::optional<Contents> best;
    for (const Glass& glass : glassCandidates(scene.columns)) {
        // Tubes have up to a cell or two of headroom.
        for (int capacity = std::max(2, room - 2); capacity <= std::min(room, sort::kMaxCapacity);
             ++capacity) {
            Contents contents = contentsFor(scene, glass, capacity);
            contents.trust -= glass.oddity;
            if (contents.trust > (best ? best->trust : kLeastTrust)) {
                best = std::move(contents);
            }
        }
    }
    if (best) {
        markDoubts(*best);
    }
    return best;
}

} // namespace marblewise::vision

#include "vision/cells/contents.h"

#include "sort/rules.h"
#include "vision/cells/emptiness.h"
#include "vision/cells/trust.h"
#include "vision/cells/twins.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace marblewise::vision {
namespace {

constexpr float kLeastTrust = 0.3F;

/// The cells of a layout, before anything is made of them.
struct Scene {
    const cv::Mat3b& image;
    const Layout& layout;
    Grid grid;
    std::vector<Column> columns;
    /// What may be a lifted ball, by tube. It is slow to find, so it is found on demand.
    mutable std::map<int, std::vector<Patch>> overhead;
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
    for (Cell& cell : contents.cells) {
        cell.colour.reset();
    }
    for (int colour = 0; colour < std::ssize(contents.colours); ++colour) {
        for (const int cell : contents.colours[colour].members) {
            contents.cells[cell].colour = colour;
        }
    }
}

std::vector<Patch> roundThingsOver(const Scene& scene, const cv::Rect& tube) {
    std::vector<Patch> patches = patchesOver(scene.image, tube, scene.grid);
    std::erase_if(patches, [&](const Patch& patch) {
        const cv::Point centre = (patch.box.tl() + patch.box.br()) / 2;
        const bool isInRowAbove =
            std::ranges::any_of(scene.layout.tubes, [&](const cv::Rect& other) {
                return other.br().y < tube.y && other.contains(centre);
            });
        return isInRowAbove || !patch.isRound || distance(patch.shade, patch.backdrop) < kNearShade;
    });
    return patches;
}

/// Of the round things over a tube, the one most like a ball of the level.
std::optional<Patch> ballOver(const Scene& scene, const Contents& contents, int tube) {
    const auto unlikeAny = [&](const Patch& patch) {
        float least = std::numeric_limits<float>::max();
        for (const Cell& cell : contents.cells) {
            least = std::min(least, unlikeness(patch, cell.patch));
        }
        return least;
    };
    if (!scene.overhead.contains(tube)) {
        scene.overhead[tube] = roundThingsOver(scene, scene.layout.tubes[tube]);
    }
    const std::vector<Patch>& balls = scene.overhead[tube];
    return balls.empty() ? std::nullopt : std::optional{std::ranges::min(balls, {}, unlikeAny)};
}

/// Puts a hovering ball back if its colour lacks one, or if it has left a hidden ball on top.
void returnLiftedBall(const Scene& scene, Contents& contents) {
    if (contents.cells.size() % contents.capacity == 0) {
        return;
    }
    for (int tube = 0; tube < std::ssize(contents.tubes); ++tube) {
        const std::vector<int>& cells = contents.tubes[tube].cells;
        const bool hasRoom = cells.size() < contents.tubes[tube].slots.size();
        const auto ball = hasRoom ? ballOver(scene, contents, tube) : std::nullopt;
        if (!ball) {
            continue;
        }
        const bool isMissed = std::ranges::any_of(contents.colours, [&](const Group& colour) {
            return colour.size() % contents.capacity != 0 &&
                   distance(colour.shade, ball->shade) < 1.5F * kNearShade;
        });
        if (isMissed || (!cells.empty() && !contents.cells[cells.back()].colour)) {
            addCell(contents, tube, *ball);
            assignColours(contents);
            return;
        }
    }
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

/// The share of the tubes with a mark in a slot that was taken for empty.
float clutterOf(const Contents& contents, const Glass& glass) {
    const auto cluttered = std::ranges::count_if(contents.tubes, [&](const Filling& tube) {
        return std::any_of(
            tube.slots.begin() + std::ssize(tube.cells), tube.slots.end(),
            [&](const Patch& slot) { return slot.mark > glass.patch.mark + (2 * kLeastMark); });
    });
    return static_cast<float>(cluttered) / static_cast<float>(contents.tubes.size());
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
    contents.trust = trustIn(contents) - overflowOf(scene, contents, glass) -
                     (0.3F * clutterOf(contents, glass));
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

std::optional<Contents> readContents(const cv::Mat3b& image, const Layout& layout, const Grid& grid,
                                     std::optional<int> statedCapacity) {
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
            if (capacity != statedCapacity.value_or(capacity)) {
                continue;
            }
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

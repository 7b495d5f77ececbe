#include "vision/cells/contents.h"

#include "sort/rules.h"
#include "vision/cells/colouring.h"
#include "vision/cells/emptiness.h"
#include "vision/cells/trust.h"
#include "vision/doubts/dimming.h"
#include "vision/samples.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace marblewise::vision {
namespace {

/// The cells of a layout, before anything is made of them.
struct Scene {
    const cv::Mat3b& image;
    const Layout& layout;
    Grid grid;
    std::vector<Column> columns;
    /// What may be a lifted ball, by tube. It is slow to find, so it is found on demand.
    mutable std::map<int, std::vector<Patch>> overhead;
};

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
                   distance(colour.shade, ball->shade) < kLooseShade;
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
    constexpr float kLikelyCork = 0.3F;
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
            overflow += isOfLevel ? 1.0F : kLikelyCork;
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

Contents contentsFor(const Scene& scene, const Glass& glass, int usualCapacity,
                     const std::vector<int>& capacities) {
    Contents contents{.capacity = usualCapacity, .curtains = scene.layout.curtainCount()};
    for (int tube = 0; tube < std::ssize(scene.columns); ++tube) {
        const Column& column = scene.columns[tube];
        const int own = capacities[tube];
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
    if (2 * round > std::ssize(contents.cells) - hiddenCount(contents)) {
        contents.form = Form::Balls;
        returnLiftedBall(scene, contents);
    }
    constexpr float kClutterWeight = 0.3F;
    contents.trust = trustIn(contents) - overflowOf(scene, contents, glass) -
                     (kClutterWeight * clutterOf(contents, glass)) - glass.oddity -
                     (glass.ringsAreBalls && contents.form != Form::Balls ? 1.0F : 0.0F);
    return contents;
}

std::vector<int> capacitiesIn(const Scene& scene, int usual) {
    std::vector<int> capacities;
    for (std::size_t tube = 0; tube < scene.columns.size(); ++tube) {
        const int most = std::min(static_cast<int>(scene.columns[tube].size()), sort::kMaxCapacity);
        const int extra =
            extraCells(scene.layout.tubes[tube], scene.layout.usual, scene.grid.pitch);
        capacities.push_back(std::clamp(usual + extra, 1, most));
    }
    return capacities;
}

} // namespace

int extraCells(const cv::Rect& tube, cv::Size usual, float pitch) {
    const float taller = static_cast<float>(tube.height - usual.height) / pitch;
    return std::abs(taller) < 0.75F ? 0 : cvRound(taller);
}

std::optional<Contents> readContents(const cv::Mat3b& image, const Layout& layout, const Grid& grid,
                                     std::optional<int> statedCapacity) {
    Scene scene{.image = image, .layout = layout, .grid = grid};
    for (const cv::Rect& tube : layout.tubes) {
        const auto extra = static_cast<float>(extraCells(tube, layout.usual, grid.pitch));
        const int slots = grid.slotsIn(layout.usual.height + cvRound(extra * grid.pitch));
        scene.columns.push_back(patchesIn(image, tube, grid, slots));
    }
    const int room = grid.slotsIn(layout.usual.height);
    std::optional<Contents> best;
    for (const Glass& glass : glassCandidates(scene.columns)) {
        // Tubes have up to a cell or two of headroom.
        for (int capacity = std::max(2, room - 2); capacity <= std::min(room, sort::kMaxCapacity);
             ++capacity) {
            if (capacity != statedCapacity.value_or(capacity)) {
                continue;
            }
            Contents contents = contentsFor(scene, glass, capacity, capacitiesIn(scene, capacity));
            if (contents.trust > (best ? best->trust : kLeastTrust) && mayBeLevel(contents) &&
                !isDark(contents)) {
                best = std::move(contents);
            }
        }
    }
    return best;
}

Contents readKnownTubes(const cv::Mat3b& image, const Layout& layout,
                        const std::vector<Grid>& grids, const std::vector<int>& capacities) {
    Scene scene{.image = image, .layout = layout, .grid = grids.front()};
    for (std::size_t tube = 0; tube < grids.size(); ++tube) {
        scene.columns.push_back(
            patchesIn(image, layout.tubes[tube], grids[tube], capacities[tube]));
    }
    // These may be only the full tubes of a level, so the top of one need not be empty.
    std::vector<Glass> guesses = glassCandidates(scene.columns);
    const Shade backdrop = shadeOf(backdropAround(image, layout.tubes.back()));
    std::erase_if(guesses, [&](const Glass& glass) {
        return std::min(tintOf(glass.patch), distance(glass.patch.shade, backdrop)) > kDeepestTint;
    });
    guesses.push_back(
        {.patch = {.shade = backdrop, .backdrop = backdrop}, .tolerance = kSameShade});
    std::optional<Contents> best;
    for (const Glass& glass : guesses) {
        Contents contents = contentsFor(scene, glass, medianOf(capacities), capacities);
        if (!best || contents.trust > best->trust) {
            best = std::move(contents);
        }
    }
    return *best;
}

} // namespace marblewise::vision

#include "vision/cells/emptiness.h"

#include "base/mapped.h"
#include "vision/cells/groups.h"

namespace marblewise::vision {
namespace {

constexpr std::size_t kMostGuesses = 3;
constexpr float kLikeGlass = 7;
/// Glass on a plain background is of one shade; on wood or a photograph it is not.
constexpr std::array kLeeways{1.0F, 2.0F, 3.0F};
constexpr float kFaintLid = 5;

bool looksEmpty(const Patch& patch, const Glass& glass) {
    if (glass.ringsAreBalls && patch.isRinged) {
        return false;
    }
    const Patch& model = glass.patch;
    // Where the background changes and shows through, only the tint over it stays the same.
    const float gap =
        std::min(distance(patch.shade, model.shade),
                 distance(patch.shade - patch.backdrop, model.shade - model.backdrop));
    const bool bothAreClear = std::max(tintOf(patch), tintOf(model)) < glass.tolerance;
    return gap < glass.tolerance || bothAreClear || (gap < kRelatedShade && patch.lid < kFaintLid);
}

/// An opaque tube is nothing like the background, but its empty slots have no edge between them.
bool isBlank(const Column& column) {
    const auto below = column.rbegin() + 1;
    return below != column.rend() && below->lid < kFaintLid &&
           distance(below->shade, column.back().shade) < kSameShade;
}

} // namespace

float tintOf(const Patch& patch) {
    return distance(patch.shade, patch.backdrop);
}

std::vector<Glass> glassCandidates(const std::vector<Column>& columns) {
    constexpr float kOddityOfTint = 0.1F; // At most, which a tint of 40 reaches.
    constexpr float kOddityOfLeeway = 0.025F;
    auto byTint = mapped(columns, [](const Column& column) { return &column; });
    std::ranges::stable_sort(byTint, {},
                             [](const Column* column) { return tintOf(column->back()); });
    std::vector<Glass> guesses;
    for (const Column* column : byTint) {
        const Patch& top = column->back();
        if ((guesses.size() < kLeeways.size() * kMostGuesses || isBlank(*column)) &&
            std::ranges::none_of(guesses, [&](const Glass& other) {
                return distance(top.shade, other.patch.shade) < kLikeGlass;
            })) {
            const float oddity = std::min(kOddityOfTint, tintOf(top) / 400);
            for (const float leeway : kLeeways) {
                guesses.push_back({.patch = top,
                                   .tolerance = leeway * kLikeGlass,
                                   .oddity = oddity + (kOddityOfLeeway * (leeway - 1))});
            }
        }
    }
    const auto hasClearRing = [&](const Column& column) {
        return std::ranges::any_of(column, [&](const Patch& patch) {
            return patch.isRinged && looksEmpty(patch, guesses.front());
        });
    };
    if (std::ranges::any_of(columns, hasClearRing)) {
        for (std::size_t at = 0; at < kLeeways.size(); ++at) {
            guesses.push_back(guesses[at]);
            guesses.back().ringsAreBalls = true;
        }
    }
    return guesses;
}

int fillOf(const Column& column, int capacity, const Glass& glass) {
    int fill = capacity;
    while (fill > 0 && looksEmpty(column[fill - 1], glass)) {
        --fill;
    }
    // A slot under a ball counts as filled, however dark, unless that ball has been lifted.
    const auto isAir = [&](const Patch& patch) {
        return distance(patch.shade, glass.patch.shade) < kSameShade &&
               !(glass.ringsAreBalls && patch.isRinged) &&
               patch.mark < glass.patch.mark + kLeastMark;
    };
    if (fill == capacity && fill > 1 && isAir(column[fill - 2])) {
        return fillOf(column, fill - 1, glass);
    }
    // With no edge between them, a cell belongs to the empty space above it.
    while (fill > 0 && fill < capacity && column[fill - 1].lid < kFaintLid &&
           !(glass.ringsAreBalls && column[fill - 1].isRinged)) {
        --fill;
    }
    return fill;
}

} // namespace marblewise::vision

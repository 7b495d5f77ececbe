#pragma once

#include "vision/shade.h"

#include <span>
#include <vector>

namespace marblewise::vision {

/// Cells of one colour.
struct Group {
    std::vector<int> members;
    Shade shade; ///< Their mean.

    int size() const { return static_cast<int>(members.size()); }
};

/// Shades this near are one colour, whatever the counts say.
inline constexpr float kSameShade = 4.5F;
/// Shades this near are one colour, unless each fills a tube.
inline constexpr float kNearShade = 10;
/// Shades this near may be one colour in another light, if something else says so too.
inline constexpr float kLooseShade = 1.5F * kNearShade;
/// Shades this near are one colour if together they fit in a tube.
inline constexpr float kRelatedShade = 24;

void absorb(Group& group, const Group& other);

/// Joins the nearest shades first, up to the distance `reach`. Members are indexes into `shades`.
std::vector<Group> groupsOf(std::span<const Shade> shades, int capacity, float reach);

} // namespace marblewise::vision

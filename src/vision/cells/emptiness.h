#pragma once

#include "vision/cells/patches.h"

namespace marblewise::vision {

/// A guess at how an empty slot looks.
struct Glass {
    Patch patch;
    float tolerance = 0;        ///< How far the shades of empty slots stray from it.
    float oddity = 0;           ///< The trust that a reading loses by resting on this guess.
    bool ringsAreBalls = false; ///< Or else they are a pattern behind the glass.
};

/// Empty glass differs less than this from what lies beside it.
inline constexpr float kDeepestTint = 32;

/// How much it differs from what lies beside its tube.
float tintOf(const Patch& patch);

/// An empty slot looks like the top of some tube, and most likely like the background.
std::vector<Glass> glassCandidates(const std::vector<Column>& columns);

/// How many of the first `capacity` slots are taken.
int fillOf(const Column& column, int capacity, const Glass& glass);

} // namespace marblewise::vision

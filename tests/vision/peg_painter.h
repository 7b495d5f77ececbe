#pragma once

#include "vision/painter.h"

namespace marblewise::testing {

/// Lengths are in widths of a piece.
struct PegSkin {
    Skin screen;
    bool hasNuts = false; ///< Or else hoops.
    double pitch = 0;
    double tilt = 0;   ///< How deep a level circle looks.
    double shrink = 0; ///< By how much each row is smaller than the one before it.
    double postWidth = 0;
    double footWidth = 0;
    double rowGap = 0.8; ///< At 0.3, a post reaches the foot of the peg behind it.
    bool hasShadows = false;
    QColor post;
};

PegSkin randomPegSkin(Random& random);

/// A locked tube is a short faint post.
Painting paintPegs(const sort::Position& level, const PegSkin& skin);

} // namespace marblewise::testing

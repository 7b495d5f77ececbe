#pragma once

#include "vision/layout.h"
#include "vision/pegs/silhouettes.h"

namespace marblewise::vision {

/// Pegs in rows. Each box is as wide as a piece, and reaches from the foot to the top of the post.
struct Rack {
    Layout layout;
    std::vector<int> piles; ///< For each peg, how far up it is wider than a post.
};

/// A silhouette is of pieces where it has this share of their width.
inline constexpr float kWiderThanPost = 0.62F;

/// The few likeliest.
std::vector<Rack> findRacks(const std::vector<Silhouette>& things);

} // namespace marblewise::vision

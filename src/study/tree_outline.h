#pragma once

#include "study/search_tree.h"

namespace marblewise::study {

/// A node, or a fold that counts the children of a node which are not shown.
struct OutlineItem {
    int node = -1;  ///< -1 for a fold.
    int above = -1; ///< The nearest ancestor that is shown.
    int waiting = 0;
    int takenUp = 0;
};

/// Rows from the start down, each from left to right.
using Outline = std::vector<std::vector<OutlineItem>>;

/// It must hold four rows of two nodes and two folds.
struct OutlineRoom {
    int rows;
    double width;     ///< In nodes.
    double foldWidth; ///< In nodes.
};

/// As much of the tree as fits: first the start, the present node or the answer, and a branch that
/// was passed over; then the ways to them, the node that is next, and those last taken up.
Outline outlineOf(const SearchTree& tree, const Moment& moment, OutlineRoom room);

} // namespace marblewise::study

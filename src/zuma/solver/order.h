#pragma once

#include "zuma/solver/parse.h"

#include <span>

namespace marblewise::zuma {

/// Moves that clear the anchored board of a tree, to be played in place of its parse.
struct Detour {
    Tree tree;
    Line moves;
};

struct Ordering {
    Line moves;
    /// If not, the parse is deadlocked, and the last move lets two groups collide.
    bool wins = false;
};

/// Turns a parse into moves.
Ordering orderOf(const Parse& parse, std::span<const Detour> detours = {});

/// The outermost trees in which whatever goes first lets its neighbours collide. A parse wins if
/// each of these has a detour.
std::vector<Tree> deadlockedTrees(const Parse& parse);

} // namespace marblewise::zuma

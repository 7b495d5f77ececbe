#pragma once

#include "search/limits.h"
#include "sort/rules.h"

#include <span>
#include <stop_token>

/// What can be told of moves that nobody saw.
namespace marblewise::sort {

/// How many balls at the bottom have never left the tube. None can be told under `drain`.
int unmovedIn(const Tube& tube, Rule rule);

/// Whether each tube could have come from that of the opening, given that balls leave by one end
/// and land only on their own colour. It is a quick test, which every reachable position passes.
bool mayFollow(const Position& opening, const Position& later);

/// Moves from one of several positions.
struct Way {
    int start;
    std::vector<Move> moves;
};

/// A short way to the target's balls, tube for tube. It gives up after a few thousand positions.
/// Where the phone hides balls, a pour may have left a part of its run behind.
std::optional<Way> wayTo(const Position& target, std::span<const Position> starts,
                         bool maySplitRuns);

/// Moves that could have been the last, from a position that has a solution.
struct Retreat {
    Position from;
    std::vector<Move> moves;
    bool isFewest = false; ///< Whatever the last moves were, taking back fewer is not enough.
};

/// Searches backwards from a dead end, for up to `most` moves. An opening rules out what cannot
/// have come from it. No ball may be hidden.
std::optional<Retreat> fewestUndos(const Position& stuck, const std::optional<Position>& opening,
                                   int most, const search::Limits& limits,
                                   const std::stop_token& stop = {});

} // namespace marblewise::sort

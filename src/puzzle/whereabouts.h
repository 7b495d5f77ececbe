#pragma once

#include "puzzle/level.h"

namespace marblewise::puzzle {

/// A game, with its cursor at a position that was seen on the phone.
struct Located {
    History history;
    /// How many of the moves that lead there are a guess. None if it is on the game's line.
    int guessedMoves = 0;
    /// Too much agrees for it to be another level.
    bool isCertain = true;
};

/// Nothing unless the screenshot shows a position of this Ball Sort level. Tubes that the phone has
/// added or unlocked are added or unlocked. Hidden balls that it shows are learnt, also where an
/// answer said otherwise. One of the true start of a half-played opening gets what was learnt.
std::optional<Located> locate(const Level& level, const Puzzle& screenshot);

/// The same for a position in the game's own colours.
std::optional<Located> locate(const History& history, const sort::Position& position,
                              bool maySplitRuns = false);

} // namespace marblewise::puzzle

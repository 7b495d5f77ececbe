#pragma once

#include "puzzle/history.h"

namespace marblewise::puzzle {

/// A game, with its cursor at a position that was seen on the phone.
struct Located {
    History history;
    /// The position is off the game's line, so the moves that lead there are a guess.
    bool isGuessed = false;
};

/// Nothing unless the screenshot shows a position of this Ball Sort level, under some renaming of
/// its colours. Tubes that the phone has added or unlocked are added or unlocked, and hidden balls
/// that it shows are learnt.
std::optional<Located> locate(const History& history, const Puzzle& screenshot);

/// The same for a position in the game's own colours.
std::optional<Located> locate(const History& history, const sort::Position& position);

} // namespace marblewise::puzzle

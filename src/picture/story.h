#pragma once

#include "puzzle/puzzle.h"

#include <QString>

namespace marblewise::picture {

/// What a picture tells.
struct Story {
    puzzle::Puzzle puzzle;
    puzzle::Outcome outcome; ///< Its moves start from the puzzle's opening.
    bool ownMoves = false;   ///< The moves are the player's; the status is then ignored.
    /// This many of the moves were the player's. The outcome's status and lower bound speak of
    /// the position after them.
    int playedFirst = 0;
};

struct Options {
    QString title;       ///< The user's text. If empty, the game's name.
    int tubesPerRow = 0; ///< 0 for as many as phone games have.
};

} // namespace marblewise::picture

#pragma once

#include "puzzle/history.h"

namespace marblewise::puzzle {

/// The game, with a colour for the hidden top of a tube at the cursor: in the opening, and so in
/// every position, with whatever that forces. Each move still carries what it did.
Result<History> learntFrom(const History& history, int tube, Colour colour,
                           const Look& lookIfNew = {});

/// The game, having learnt every hidden ball that a later screenshot of its level shows.
///
/// `later` has its own symbols and looks. It must show the position at the cursor or another one
/// of the line, the opening included, and the cursor goes there.
Result<History> learntFrom(const History& history, const Puzzle& later);

} // namespace marblewise::puzzle

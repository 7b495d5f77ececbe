#pragma once

#include "puzzle/level.h"

namespace marblewise::puzzle {

/// Whether the colour has a shade from a picture or a file, and not one of our palette.
bool hasOwnShade(Colour colour, const Looks& looks);

/// A Ball Sort screenshot with the symbols of a game. A colour with a shade
/// of its own goes by that alone. One that the game lacks gets a free symbol, and keeps its look.
Puzzle inColoursOf(const Level& level, const Puzzle& screenshot);

} // namespace marblewise::puzzle

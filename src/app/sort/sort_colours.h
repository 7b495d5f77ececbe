#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::app {

/// The colours of phone games, each under a letter of its name, in the order of the rainbow.
Balls usualSortColours();
const puzzle::Looks& usualSortLooks();
/// Those of its balls and its marks.
Balls coloursNamedIn(const sort::Position& level);
/// The level's own looks, and the usual ones for the colours that it lacks.
puzzle::Looks withUsualLooks(const puzzle::Puzzle& level);

/// How far apart two colours look; only for comparing.
int unlikeness(Colour one, Colour other, const puzzle::Looks& looks);

} // namespace marblewise::app

#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::app {

/// The colours of phone games, each in a place that lasts, and then the others in use.
Balls coloursOnOffer(Balls inUse, const puzzle::Looks& looks);
/// Those of its balls and its marks.
Balls coloursNamedIn(const sort::Position& level);
/// The level's own looks, and one for each hue whose letter is not yet a label.
puzzle::Looks withUsualLooks(const puzzle::Puzzle& level);

} // namespace marblewise::app

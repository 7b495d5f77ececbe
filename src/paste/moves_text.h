#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::paste {

/// Nothing unless the text is a list of at least one move of that game, such as "R@2 B@2", "1->4",
/// "[(1,4),(2,5)]" or a solution that Marblewise printed. Whether they are legal is left open.
/// If any move names tube 0, all count from 0.
std::optional<puzzle::Moves> readMoves(std::string_view text, puzzle::Game game);

} // namespace marblewise::paste

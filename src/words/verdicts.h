#pragma once

#include "puzzle/puzzle.h"

#include <QString>

namespace marblewise::words {

/// "Shortest: 2 moves", "No solution", or what is known short of a proof.
QString verdictOn(const puzzle::Outcome& outcome);

/// "The time limit was reached." Empty if the search ran to its end.
QString describe(search::Interruption interruption);

/// A move that is legal in the position, as "red after ball 2".
QString describe(const puzzle::Position& position, const puzzle::Move& move,
                 const puzzle::Looks& looks = {});

/// "1 move", "2 moves"
QString moveCount(int moves);

} // namespace marblewise::words

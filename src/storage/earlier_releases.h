#pragma once

#include "puzzle/level.h"

namespace marblewise::storage {

/// 1.0.0 saved games and drafts without their context, and kept its parts among the preferences
/// and in doubts.json. This gathers them, and changes neither file. Rows and the phone belong only
/// to what was on the board.
puzzle::Context earlierContextOf(const puzzle::Position& opening, bool wasOnBoard);

} // namespace marblewise::storage

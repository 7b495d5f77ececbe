#pragma once

#include "puzzle/hardness.h"

#include <QString>

namespace marblewise::words {

/// "Hard: natural play gets stuck in 82 of 100 games."
QString describe(puzzle::Hardness hardness);

} // namespace marblewise::words

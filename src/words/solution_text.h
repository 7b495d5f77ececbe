#pragma once

#include "puzzle/puzzle.h"

#include <QString>

namespace marblewise::words {

/// For Copy solution: the puzzle, the verdict and a move a line. The moves must be legal from the
/// puzzle's start.
QString solutionText(const puzzle::Puzzle& puzzle, std::span<const puzzle::Move> moves,
                     const QString& verdict);

} // namespace marblewise::words

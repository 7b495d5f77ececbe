#pragma once

#include "puzzle/puzzle.h"

#include <QString>

namespace marblewise::paste {

/// Nothing unless the text is a list of at least one move of that game, such as "R@2 B@2", "1->4",
/// "[(1,4),(2,5)]" or a solution that Marblewise printed. Whether they are legal is left open.
/// If any move names tube 0, all count from 0.
std::optional<puzzle::Moves> readMoves(std::string_view text, puzzle::Game game);

/// For Copy solution: the puzzle, the verdict and a move a line. The moves must be legal from the
/// puzzle's start.
QString solutionText(const puzzle::Puzzle& puzzle, std::span<const puzzle::Move> moves,
                     const QString& verdict);

/// For Copy puzzle: the notation.
QString puzzleText(const puzzle::Puzzle& puzzle);

} // namespace marblewise::paste

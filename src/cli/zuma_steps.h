#pragma once

#include "puzzle/puzzle.h"

#include <QStringList>

/// Zuma as lines of text. Each game has these two functions.
namespace marblewise::cli {

/// What happens before move 1, if anything.
QStringList openingLines(const zuma::Position& opening);

/// A legal move in words, a line for each wave, and one for the position that it leaves.
QStringList moveLines(const zuma::Position& position, zuma::Move move, const puzzle::Looks& looks);

} // namespace marblewise::cli

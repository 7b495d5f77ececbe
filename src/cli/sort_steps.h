#pragma once

#include "puzzle/puzzle.h"

#include <QStringList>

/// Ball Sort as lines of text. Each game has these two functions.
namespace marblewise::cli {

/// The tubes under their numbers.
QStringList openingLines(const sort::Position& opening);

/// A legal move in words, and a line for the tubes that it leaves.
QStringList moveLines(const sort::Position& position, sort::Move move, const puzzle::Looks& looks);

} // namespace marblewise::cli

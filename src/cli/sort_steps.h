#pragma once

#include "puzzle/puzzle.h"

#include <QStringList>

/// Ball Sort as lines of text. Each game has these two functions.
namespace marblewise::cli {

/// Nothing happens before move 1.
QStringList openingLines(const sort::Position& opening);

/// The tubes after a legal move.
QStringList moveLines(const sort::Position& position, const puzzle::Move& move);

} // namespace marblewise::cli

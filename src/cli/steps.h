#pragma once

#include "puzzle/puzzle.h"

#include <QStringList>

namespace marblewise::cli {

/// What there is to show before move 1, as lines of text.
QStringList openingLines(const zuma::Position& opening);
QStringList openingLines(const sort::Position& opening);

/// A legal move in words, a line for each wave, and one for the position that it leaves.
QStringList moveLines(const zuma::Position& position, zuma::Move move, const puzzle::Looks& looks);
QStringList moveLines(const sort::Position& position, sort::Move move, const puzzle::Looks& looks);

} // namespace marblewise::cli

#pragma once

#include "puzzle/puzzle.h"

#include <QString>

namespace marblewise::words {

/// "red" for R, the name that the puzzle's source gave, or else the symbol.
QString nameOf(Colour colour, const puzzle::Looks& looks = {});

/// Whether it is one of the names that are translated, in the language of the moment.
bool isColourName(const QString& name);

/// For an instruction, in which a bare symbol says too little: "purple" in place of "P", and
/// "purple x" if its label is not that of purple.
QString nameAmong(const Balls& others, Colour colour, const puzzle::Looks& looks = {});
QString nameIn(const puzzle::Position& position, Colour colour, const puzzle::Looks& looks = {});

/// "5 red, 3 green"
QString describe(const std::vector<Tally>& tallies, const puzzle::Looks& looks = {});

} // namespace marblewise::words

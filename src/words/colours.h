#pragma once

#include "puzzle/looks.h"

#include <QString>

namespace marblewise::words {

/// "red" for R, the name that the puzzle's source gave, or else the symbol.
QString nameOf(Colour colour, const puzzle::Looks& looks = {});

/// Whether it is one of the names that are translated, in the language of the moment.
bool isColourName(const QString& name);

/// For an instruction, in which a bare symbol says too little: "purple P" in place of "P".
QString fullNameOf(Colour colour, const puzzle::Looks& looks = {});

/// "5 red, 3 green"
QString describe(const std::vector<Tally>& tallies, const puzzle::Looks& looks = {});

} // namespace marblewise::words

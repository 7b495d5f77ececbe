#pragma once

#include "puzzle/advice.h"

#include <QString>

namespace marblewise::words {

/// "Shortest from here: 2 moves", "Best so far: 40 moves"
QString headlineOf(const puzzle::Finding& finding, bool isSearching);

/// What is proved, or what is not and why.
QString evidenceFor(const puzzle::Finding& finding, bool isSearching);

} // namespace marblewise::words

#pragma once

#include "base/problem.h"
#include "puzzle/looks.h"

#include <QString>

namespace marblewise::words {

/// The problem as a sentence in the user's language. Plain text, which may quote the user's.
QString describe(const Problem& problem, const puzzle::Looks& looks = {});

} // namespace marblewise::words

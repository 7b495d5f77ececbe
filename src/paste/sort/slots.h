#pragma once

#include "paste/drafts.h"

namespace marblewise::paste {

/// The balls and empty slots of one tube.
Cells slotsIn(std::string_view text);

/// The tubes of "RGBR;GBRG;;", "ABAB BABA -" or "[1,2], [2,1], []".
Tubes rowsOfLine(std::string_view line);

} // namespace marblewise::paste

#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// For a phone's screen: the caption, the opening, and a short line for each move.
Document moveListOf(const ExportContent& content, const Options& options);

} // namespace marblewise::picture

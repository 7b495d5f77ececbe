#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// A card for the opening, one for each move with a line for each wave, one for the end, and a key.
Sheet layOutSteps(const zuma::Position& opening, const ExportContent& content, const Options& options,
                  QSizeF room);

} // namespace marblewise::picture

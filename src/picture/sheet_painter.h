#pragma once

#include "picture/sheet.h"

#include <functional>

class QPainter;

namespace marblewise::picture {

/// Paints the block's shapes from the origin, over whatever is there.
void paintBlock(QPainter& painter, const Block& block, Ground ground);

/// Paints the sheet from the origin, on any paint device. After each block it reports the share
/// that is done, and gives up if the answer is false.
void paintSheet(QPainter& painter, const Sheet& sheet, Ground ground,
                const std::function<bool(double)>& goOn);

} // namespace marblewise::picture

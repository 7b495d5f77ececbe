#pragma once

#include "picture/sheet/shapes.h"

class QPainter;
class QPainterPath;

namespace marblewise::art {

/// The outline of a stretch of a tube, open at the top.
QPainterPath wallOf(const Stretch& stretch);

/// The one drawing of a measure of liquid, with its symbol.
void paintLayer(QPainter& painter, const Stretch& stretch, const BallStyle& style);

} // namespace marblewise::art

#pragma once

#include "picture/palette.h"

#include <QRectF>

class QPainter;

namespace marblewise::picture {

/// The one drawing of a ball. It stays inside the square, shadow included.
void paintBall(QPainter& painter, const QRectF& square, const BallStyle& style);

} // namespace marblewise::picture

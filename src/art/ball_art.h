#pragma once

#include "art/palette.h"

#include <QRectF>

class QPainter;

namespace marblewise::art {

/// The one drawing of a ball. It stays inside the square, shadow included.
void paintBall(QPainter& painter, const QRectF& square, const BallStyle& style);

/// Only the symbol, as it stands on a ball in that square.
void paintSymbol(QPainter& painter, const QRectF& square, const BallStyle& style);

} // namespace marblewise::art

#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace marblewise::art {

/// A ball bursts in the time from 0 to 1, and more strongly in each later wave of a cascade.
QRectF boundsOfBurst(QPointF centre, double ball, int wave);
void paintBurst(QPainter& painter, QPointF centre, double ball, const QColor& fill, int wave,
                double time);

} // namespace marblewise::art

#pragma once

#include <QColor>
#include <QObject>
#include <QRectF>

class QPainter;

namespace marblewise::art {

/// How a Zuma ball gets from one place of a row to another.
struct Roll {
    Q_GADGET
    Q_PROPERTY(QPointF from MEMBER from CONSTANT)
    Q_PROPERTY(double degrees MEMBER degrees CONSTANT)
    Q_PROPERTY(bool fadesIn MEMBER fadesIn CONSTANT)

public:
    static Roll between(QPointF from, QPointF to, double ball);

    QPointF from;
    double degrees = 0;   ///< Whole turns, so that its symbol ends upright.
    bool fadesIn = false; ///< It has wrapped to another line, and comes in from beside its place.
};

/// A ball bursts in the time from 0 to 1, and more strongly in each later wave of a cascade.
QRectF boundsOfBurst(QPointF centre, double ball, int wave);
void paintBurst(QPainter& painter, QPointF centre, double ball, const QColor& fill, int wave,
                double time);

} // namespace marblewise::art

#pragma once

#include "art/palette.h"
#include "sort/rules.h"

#include <QPainterPath>

namespace marblewise::art {

inline bool isLiquid(sort::Rule rule) {
    return rule == sort::Rule::Pour || rule == sort::Rule::Drain;
}

/// A length of the inside of a tube.
struct Stretch {
    QRectF box;
    bool isFoot = false; ///< It ends in the tube's round bottom.
};

/// The outline of a stretch of a tube, open at the top.
QPainterPath wallOf(const Stretch& stretch);

/// An empty tube. Its lip reaches a tenth of its width beyond the box.
void paintGlass(QPainter& painter, const QRectF& box, const QColor& edge, const QColor& tint);

/// Liquid of any outline, shaded as in an upright tube of the box's width.
void paintLiquid(QPainter& painter, const QPainterPath& outline, const QRectF& box,
                 const QColor& fill);

/// A measure of liquid, with its symbol.
void paintLayer(QPainter& painter, const Stretch& stretch, const BallStyle& style);

/// A line with rounded corners, whose head is `head` long and points down at the last of them.
void paintArrow(QPainter& painter, const QList<QPointF>& corners, double head, const QColor& ink);

} // namespace marblewise::art

#include "art/tube_art.h"

#include "art/ball_art.h"

#include <QPainter>
#include <QPainterPath>

namespace marblewise::art {

QPainterPath wallOf(const Stretch& stretch) {
    const QRectF& box = stretch.box;
    QPainterPath wall{box.topLeft()};
    if (stretch.isFoot) {
        wall.arcTo({box.left(), box.bottom() - box.width(), box.width(), box.width()}, 180, 180);
    } else {
        wall.lineTo(box.bottomLeft());
        wall.lineTo(box.bottomRight());
    }
    wall.lineTo(box.topRight());
    return wall;
}

void paintLayer(QPainter& painter, const Stretch& stretch, const BallStyle& style) {
    const QRectF& box = stretch.box;
    QLinearGradient body{box.topLeft(), box.topRight()};
    body.setStops({{0, style.fill},
                   {0.08, mix(style.fill, Qt::white, 0.3F)},
                   {0.2, style.fill},
                   {0.75, style.fill},
                   {1, mix(style.fill, Qt::black, 0.2F)}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // The edge lets like layers be counted, and parts white from an empty tube.
    painter.setPen(QPen{mix(style.fill, Qt::black, 0.25F), box.width() / 40});
    painter.setBrush(body);
    QPainterPath outline = wallOf(stretch);
    outline.closeSubpath();
    painter.drawPath(outline);
    paintSymbol(painter, box, style);
    painter.restore();
}

} // namespace marblewise::art

#include "picture/ball_art.h"

#include <QPainter>

namespace marblewise::picture {

void paintBall(QPainter& painter, const QRectF& square, const BallStyle& style) {
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.fill);
    painter.drawEllipse(square);
    painter.setPen(inkOn(style.fill));
    painter.drawText(square, Qt::AlignCenter, style.symbol);
    painter.restore();
}

} // namespace marblewise::picture

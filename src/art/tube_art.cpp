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

void paintGlass(QPainter& painter, const QRectF& box, const QColor& edge, const QColor& tint) {
    QColor clear = tint;
    clear.setAlphaF(tint.alphaF() / 5);
    QLinearGradient sheen{box.topLeft(), box.topRight()};
    sheen.setStops({{0, tint}, {0.25, clear}, {1, tint}});
    QPen pen{edge, std::min(box.width() * 0.04, 2.5), Qt::SolidLine, Qt::RoundCap};
    painter.setPen(pen);
    painter.setBrush(sheen);
    painter.drawPath(wallOf({box, true}));
    pen.setWidthF(box.width() * 0.08);
    painter.setPen(pen);
    const QPointF lip{box.width() * 0.047, 0};
    painter.drawLine(box.topLeft() - lip, box.topRight() + lip);
}

void paintArrow(QPainter& painter, const QList<QPointF>& corners, double head, const QColor& ink) {
    const auto towards = [head](QPointF corner, QPointF neighbour) {
        const QLineF side{corner, neighbour};
        return side.pointAt(std::min(0.5, head / side.length()));
    };
    QPainterPath line{corners.first()};
    for (qsizetype next = 2; next < corners.size(); ++next) {
        const QPointF corner = corners[next - 1];
        line.lineTo(towards(corner, corners[next - 2]));
        line.quadTo(corner, towards(corner, corners[next]));
    }
    const QPointF tip = corners.last();
    line.lineTo(tip - QPointF{0, head / 2});
    painter.strokePath(line, QPen{ink, head * 0.22, Qt::SolidLine, Qt::RoundCap});
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(
        QPolygonF{{tip, tip + QPointF{-0.6, -1} * head, tip + QPointF{0.6, -1} * head}});
}

void paintLiquid(QPainter& painter, const QPainterPath& outline, const QRectF& box,
                 const QColor& fill) {
    QLinearGradient body{box.topLeft(), box.topRight()};
    body.setStops({{0, fill},
                   {0.08, mix(fill, Qt::white, 0.3F)},
                   {0.2, fill},
                   {0.75, fill},
                   {1, mix(fill, Qt::black, 0.2F)}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // The outline keeps layers of one colour countable, and white liquid visible.
    painter.setPen(QPen{mix(fill, Qt::black, 0.25F), box.width() / 40});
    painter.setBrush(body);
    painter.drawPath(outline);
    painter.restore();
}

void paintLayer(QPainter& painter, const Stretch& stretch, const BallStyle& style) {
    QPainterPath outline = wallOf(stretch);
    outline.closeSubpath();
    paintLiquid(painter, outline, stretch.box, style.fill);
    if (style.symbol == u"?") {
        // Stripes, which no liquid has. A gradient keeps them inside the outline in every format.
        constexpr int kStripes = 5;
        QLinearGradient stripes{stretch.box.topLeft(), stretch.box.bottomRight()};
        for (int band = 0; band < 2 * kStripes; ++band) {
            const QColor tone = faded(Qt::black, band % 2 == 0 ? 0 : 0.22F);
            stripes.setColorAt((band + 0.05) / (2 * kStripes), tone);
            stripes.setColorAt((band + 0.95) / (2 * kStripes), tone);
        }
        painter.fillPath(outline, stripes);
    }
    paintSymbol(painter, stretch.box, style);
}

} // namespace marblewise::art

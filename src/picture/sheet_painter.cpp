#include "picture/sheet_painter.h"

#include "picture/ball_art.h"
#include "picture/tube_art.h"

#include <QPainter>
#include <QPainterPath>

namespace marblewise::picture {
namespace {

void paint(QPainter& painter, const Ball& ball, Ground /*ground*/) {
    paintBall(painter, ball.square, ball.style);
}

void paint(QPainter& painter, const Label& label, Ground ground) {
    painter.setFont(label.font);
    painter.setPen(colourOf(label.tone, ground));
    painter.drawText(label.baseline, label.text);
}

void paint(QPainter& painter, const Plate& plate, Ground ground) {
    QPen pen{Qt::NoPen};
    if (plate.outline == Plate::Outline::Thin) {
        pen = QPen{colourOf(Tone::Edge, ground), 1};
    } else if (plate.outline == Plate::Outline::Dashed) {
        pen = QPen{colourOf(Tone::Ink, ground), 1.6, Qt::SolidLine, Qt::RoundCap};
        pen.setDashPattern({3, 3});
    }
    painter.setPen(pen);
    painter.setBrush(colourOf(plate.fill, ground));
    painter.drawRoundedRect(plate.box, plate.radius, plate.radius);
}

void paint(QPainter& painter, const Pointer& pointer, Ground ground) {
    painter.setPen(
        QPen{colourOf(Tone::Ink, ground), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(colourOf(Tone::Ink, ground));
    painter.drawPolygon(
        QPolygonF{{pointer.tip, pointer.tip + QPointF{-8, -11}, pointer.tip + QPointF{8, -11}}});
}

void paint(QPainter& painter, const Glass& glass, Ground ground) {
    const QRectF& box = glass.box;
    const QColor card = colourOf(Tone::Card, ground);
    const QColor tint = glass.isLit ? colourOf(Tone::Highlight, ground)
                                    : mix(card, colourOf(Tone::Glass, ground), 0.22F);
    QLinearGradient sheen{box.topLeft(), box.topRight()};
    sheen.setStops({{0, tint}, {0.25, mix(tint, card, 0.8F)}, {1, tint}});
    QPen pen{colourOf(glass.isLit ? Tone::Muted : Tone::Glass, ground), 1.3, Qt::SolidLine,
             Qt::RoundCap};
    painter.setPen(pen);
    painter.setBrush(sheen);
    painter.drawPath(wallOf({box, true}));
    pen.setWidthF(2.6);
    painter.setPen(pen);
    painter.drawLine(box.topLeft() - QPointF{1.5, 0}, box.topRight() + QPointF{1.5, 0});
}

void paint(QPainter& painter, const Layer& layer, Ground /*ground*/) {
    paintLayer(painter, layer.place, layer.style);
}

void paint(QPainter& painter, const Frame& frame, Ground ground) {
    const bool arrived = frame.kind == Frame::Kind::Arrived;
    const double spread = arrived ? 1.5 : -2;
    const QRectF box = frame.place.box.adjusted(-spread, -spread, spread, spread);
    QPainterPath outline;
    if (frame.isRound) {
        outline.addRoundedRect(box, box.width() / 2, box.width() / 2);
    } else {
        outline = wallOf({box, frame.place.isFoot});
        outline.closeSubpath();
    }
    QPen pen{colourOf(Tone::Ink, ground), arrived ? 2.8 : 1.4, Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin};
    if (arrived) {
        // Keeps the line apart from a dark ball.
        painter.strokePath(outline, QPen{colourOf(Tone::Card, ground), 5, Qt::SolidLine,
                                         Qt::RoundCap, Qt::RoundJoin});
    } else {
        pen.setDashPattern({2, 3});
    }
    painter.strokePath(outline, pen);
}

void paint(QPainter& painter, const Arrow& arrow, Ground ground) {
    const auto towards = [](QPointF corner, QPointF neighbour) {
        constexpr double radius = 11;
        const QLineF side{corner, neighbour};
        return side.pointAt(std::min(0.5, radius / side.length()));
    };
    const QList<QPointF>& corners = arrow.corners;
    QPainterPath line{corners.first()};
    for (qsizetype next = 2; next < corners.size(); ++next) {
        const QPointF corner = corners[next - 1];
        line.lineTo(towards(corner, corners[next - 2]));
        line.quadTo(corner, towards(corner, corners[next]));
    }
    line.lineTo(corners.last() - QPointF{0, 4});
    painter.strokePath(line, QPen{colourOf(Tone::Ink, ground), 2.4, Qt::SolidLine, Qt::RoundCap});
    const QPointF tip = corners.last();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Tone::Ink, ground));
    painter.drawPolygon(QPolygonF{{tip, tip + QPointF{-6.5, -11}, tip + QPointF{6.5, -11}}});
}

void paint(QPainter& painter, const Block& block, Ground ground);

void paint(QPainter& painter, const Inset& inset, Ground ground) {
    painter.translate(inset.topLeft);
    paint(painter, *inset.block, ground);
    painter.translate(-inset.topLeft);
}

void paint(QPainter& painter, const Block& block, Ground ground) {
    for (const Shape& shape : block.shapes) {
        std::visit([&](const auto& each) { paint(painter, each, ground); }, shape);
    }
}

} // namespace

void paintBlock(QPainter& painter, const Block& block, Ground ground) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, block, ground);
    painter.restore();
}

void paintSheet(QPainter& painter, const Sheet& sheet, Ground ground,
                const std::function<bool(double)>& goOn) {
    painter.save();
    painter.fillRect(QRectF{{}, sheet.size()}, colourOf(Tone::Ground, ground));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(Sheet::kMargin, Sheet::kMargin);
    double painted = 0;
    for (const Block& block : sheet.blocks) {
        paint(painter, block, ground);
        painter.translate(0, block.height + Sheet::kGap);
        if (!goOn(++painted / static_cast<double>(sheet.blocks.size()))) {
            break;
        }
    }
    painter.restore();
}

} // namespace marblewise::picture

#include "picture/sheet_painter.h"

#include "picture/ball_art.h"
#include "picture/tube_art.h"

#include <QPainter>
#include <QPainterPath>

namespace marblewise::picture {
namespace {

QColor colourOf(Tone tone) {
    switch (tone) {
    case Tone::Ground:
        return QColor::fromRgb(0xf4f1ea);
    case Tone::Card:
        return Qt::white;
    case Tone::Edge:
        return QColor::fromRgb(0xe0dbcf);
    case Tone::Groove:
        return QColor::fromRgb(0xeeebe3);
    case Tone::Muted:
        return QColor::fromRgb(0x646a76);
    case Tone::Success:
        return QColor::fromRgb(0x17694a);
    case Tone::Warning:
        return QColor::fromRgb(0x9c3a22);
    case Tone::Highlight:
        return QColor::fromRgb(0xffe6a3);
    case Tone::Glass:
        return QColor::fromRgb(0x9aa7b5);
    case Tone::Ink:
        break;
    }
    return QColor::fromRgb(0x1f2430);
}

void paint(QPainter& painter, const Ball& ball) {
    paintBall(painter, ball.square, ball.style);
}

void paint(QPainter& painter, const Label& label) {
    painter.setFont(label.font);
    painter.setPen(colourOf(label.tone));
    painter.drawText(label.baseline, label.text);
}

void paint(QPainter& painter, const Plate& plate) {
    QPen pen{Qt::NoPen};
    if (plate.outline == Plate::Outline::Thin) {
        pen = QPen{colourOf(Tone::Edge), 1};
    } else if (plate.outline == Plate::Outline::Dashed) {
        pen = QPen{colourOf(Tone::Ink), 1.6, Qt::SolidLine, Qt::RoundCap};
        pen.setDashPattern({3, 3});
    }
    painter.setPen(pen);
    painter.setBrush(colourOf(plate.fill));
    painter.drawRoundedRect(plate.box, plate.radius, plate.radius);
}

void paint(QPainter& painter, const Pointer& pointer) {
    painter.setPen(QPen{colourOf(Tone::Ink), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(colourOf(Tone::Ink));
    painter.drawPolygon(
        QPolygonF{{pointer.tip, pointer.tip + QPointF{-8, -11}, pointer.tip + QPointF{8, -11}}});
}

void paint(QPainter& painter, const Glass& glass) {
    const QRectF& box = glass.box;
    const QColor card = colourOf(Tone::Card);
    const QColor tint =
        glass.isLit ? colourOf(Tone::Highlight) : mix(card, colourOf(Tone::Glass), 0.22F);
    QLinearGradient sheen{box.topLeft(), box.topRight()};
    sheen.setStops({{0, tint}, {0.25, mix(tint, card, 0.8F)}, {1, tint}});
    QPen pen{colourOf(glass.isLit ? Tone::Muted : Tone::Glass), 1.3, Qt::SolidLine, Qt::RoundCap};
    painter.setPen(pen);
    painter.setBrush(sheen);
    painter.drawPath(wallOf({box, true}));
    pen.setWidthF(2.6);
    painter.setPen(pen);
    painter.drawLine(box.topLeft() - QPointF{1.5, 0}, box.topRight() + QPointF{1.5, 0});
}

void paint(QPainter& painter, const Layer& layer) {
    paintLayer(painter, layer.place, layer.style);
}

void paint(QPainter& painter, const Frame& frame) {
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
    QPen pen{colourOf(Tone::Ink), arrived ? 2.8 : 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    if (arrived) {
        // Keeps the line apart from a dark ball.
        painter.strokePath(
            outline, QPen{colourOf(Tone::Card), 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    } else {
        pen.setDashPattern({2, 3});
    }
    painter.strokePath(outline, pen);
}

void paint(QPainter& painter, const Arrow& arrow) {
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
    painter.strokePath(line, QPen{colourOf(Tone::Ink), 2.4, Qt::SolidLine, Qt::RoundCap});
    const QPointF tip = corners.last();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Tone::Ink));
    painter.drawPolygon(QPolygonF{{tip, tip + QPointF{-6.5, -11}, tip + QPointF{6.5, -11}}});
}

void paint(QPainter& painter, const Block& block);

void paint(QPainter& painter, const Inset& inset) {
    painter.translate(inset.topLeft);
    paint(painter, *inset.block);
    painter.translate(-inset.topLeft);
}

void paint(QPainter& painter, const Block& block) {
    for (const Shape& shape : block.shapes) {
        std::visit([&](const auto& each) { paint(painter, each); }, shape);
    }
}

} // namespace

void paintSheet(QPainter& painter, const Sheet& sheet, const std::function<bool(double)>& goOn) {
    painter.save();
    painter.fillRect(QRectF{{}, sheet.size()}, colourOf(Tone::Ground));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(Sheet::kMargin, Sheet::kMargin);
    double painted = 0;
    for (const Block& block : sheet.blocks) {
        paint(painter, block);
        painter.translate(0, block.height + Sheet::kGap);
        if (!goOn(++painted / static_cast<double>(sheet.blocks.size()))) {
            break;
        }
    }
    painter.restore();
}

} // namespace marblewise::picture

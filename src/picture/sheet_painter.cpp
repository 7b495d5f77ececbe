#include "picture/sheet_painter.h"

#include "picture/ball_art.h"

#include <QPainter>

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
    case Tone::Vanishing:
        return QColor::fromRgb(0xffe6a3);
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

} // namespace

void paintSheet(QPainter& painter, const Sheet& sheet, const std::function<bool(double)>& goOn) {
    painter.save();
    painter.fillRect(QRectF{{}, sheet.size()}, colourOf(Tone::Ground));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(Sheet::kMargin, Sheet::kMargin);
    double painted = 0;
    for (const Block& block : sheet.blocks) {
        for (const Shape& shape : block.shapes) {
            std::visit([&](const auto& each) { paint(painter, each); }, shape);
        }
        painter.translate(0, block.height + Sheet::kGap);
        if (!goOn(++painted / static_cast<double>(sheet.blocks.size()))) {
            break;
        }
    }
    painter.restore();
}

} // namespace marblewise::picture

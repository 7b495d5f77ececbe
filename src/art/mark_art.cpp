#include "art/mark_art.h"

#include "art/ball_art.h"
#include "art/tube_art.h"
#include "art/typeface.h"

#include <QPainter>

#include <ranges>

namespace marblewise::art {
namespace {

// A tube is drawn 100 wide, with the middle of its mouth at the origin. What lets the balls show
// through is a gradient, since an SVG export keeps no other transparency.
constexpr double kWidth = 100;
constexpr double kSlot = 86;
constexpr double kFloor = 7;
constexpr double kReach = 20; ///< Beyond the glass.
constexpr double kCapReach = 70;
constexpr QPointF kSign{0, -34}; ///< What opens a tube stands above it, where it hides no ball.

constexpr QColor kSteel{0x9a, 0xa4, 0xb2};
constexpr QColor kDarkSteel{0x39, 0x41, 0x4f};
constexpr QColor kBrass{0xf0, 0xb4, 0x32};
constexpr QColor kCloth{0xcd, 0xbf, 0xa5};

int slotsIn(double height) {
    return std::max(1, static_cast<int>(height / kSlot));
}

/// Where a ball meets the one below, so that what is put there hides no symbol.
double seamBelow(int slot, double height) {
    return height - kFloor - slot * kSlot;
}

QRectF boxAround(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

void paintPlate(QPainter& painter, const QRectF& box, const QColor& fill, double radius) {
    QLinearGradient shading{box.topLeft(), box.bottomLeft()};
    shading.setStops(
        {{0, mix(fill, Qt::white, 0.3F)}, {0.4, fill}, {1, mix(fill, Qt::black, 0.12F)}});
    painter.setPen(QPen{mix(fill, qGray(fill.rgb()) < 70 ? Qt::white : Qt::black, 0.45F), 2.5});
    painter.setBrush(shading);
    painter.drawRoundedRect(box, radius, radius);
}

void paintVeil(QPainter& painter, double height, const QColor& tone) {
    QLinearGradient veil{-kWidth / 2, 0, kWidth / 2, 0};
    veil.setStops({{0, faded(tone, 0.95F)},
                   {0.24, faded(tone, 0.1F)},
                   {0.76, faded(tone, 0.1F)},
                   {1, faded(tone, 0.95F)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(veil);
    painter.drawPath(wallOf({{-kWidth / 2, 0, kWidth, std::max(height, kWidth / 2)}, true}));
}

void paintBolts(QPainter& painter, double height) {
    const int top = slotsIn(height) - 1;
    for (const int slot : {std::min(1, top), top}) {
        const double y = slot == 0 ? height - 14 : seamBelow(slot, height);
        paintPlate(painter, boxAround({0, y}, kWidth + 2 * kReach - 4, 26), kSteel, 6);
        for (const double x : {-52.0, 52.0}) {
            QPolygonF head;
            for (int corner = 0; corner < 6; ++corner) {
                head += QPointF{x, y} + QLineF::fromPolar(12, 60 * corner).p2();
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(kDarkSteel);
            painter.drawPolygon(head);
            painter.setPen(QPen{Qt::white, 3, Qt::SolidLine, Qt::RoundCap});
            painter.drawLine(QPointF{x - 4, y + 4}, QPointF{x + 4, y - 4});
        }
    }
}

void paintRim(QPainter& painter, double height, const BallStyle& colour) {
    painter.strokePath(wallOf({{-kWidth / 2, 0, kWidth, height}, true}),
                       QPen{colour.fill, 7, Qt::SolidLine, Qt::RoundCap});
    const QPointF centre{0, 12};
    paintPlate(painter, boxAround(centre, kWidth + 24, 44), colour.fill, 12);
    paintSymbol(painter, boxAround(centre, 74, 74), colour);
}

void paintCurtain(QPainter& painter, double height, const BallStyle& colour, double down) {
    constexpr double kHalf = kWidth / 2 + 14;
    constexpr double kGathered = 34;
    const double hem = height * down;
    // It is drawn to both sides, so that the balls show.
    for (const double side : {-1.0, 1.0}) {
        QPainterPath cloth{{side * kHalf, 0}};
        cloth.lineTo(side * kHalf, hem);
        cloth.quadTo(side * (kHalf - kGathered / 2), hem + 12, side * (kHalf - kGathered), hem);
        cloth.quadTo(side * (kHalf - kGathered / 2), hem / 2, side * (kHalf - kGathered), 0);
        QLinearGradient folds{side * kHalf, 0, side * (kHalf - kGathered), 0};
        const QColor shade = mix(kCloth, Qt::black, 0.3F);
        folds.setStops({{0, shade}, {0.25, kCloth}, {0.5, shade}, {0.75, kCloth}, {1, shade}});
        painter.setPen(QPen{mix(kCloth, Qt::black, 0.45F), 2.5});
        painter.setBrush(folds);
        painter.drawPath(cloth);
    }
    paintPlate(painter, boxAround({}, kWidth + 2 * kReach - 4, 14), kBrass, 7);
    paintPlate(painter, boxAround(kSign, 68, 68), Qt::white, 34);
    paintBall(painter, boxAround(kSign + QPointF{0, 1}, 60, 60), colour);
}

void paintCounter(QPainter& painter, double height, const MarkLook& mark, double down) {
    paintVeil(painter, height * down, kSteel);
    const QPointF centre = kSign + QPointF{0, 12};
    paintPlate(painter, boxAround(centre, kWidth + 20, 52), kDarkSteel, 12);
    QPainterPath text;
    text.addText(0, 0, typeface(mark.needed < 10 ? 44 : 34, QFont::Bold),
                 QStringLiteral("%1/%2").arg(mark.done).arg(mark.needed));
    painter.fillPath(text.translated(centre - text.boundingRect().center()), Qt::white);
}

void paintPadlock(QPainter& painter, double height) {
    paintVeil(painter, height, kSteel);
    const QPointF centre{0, height / 2 + 10};
    QPainterPath shackle{centre + QPointF{-19, -20}};
    shackle.arcTo(boxAround(centre + QPointF{0, -34}, 38, 38), 180, -180);
    shackle.lineTo(centre + QPointF{19, -20});
    painter.strokePath(shackle, QPen{kDarkSteel, 13, Qt::SolidLine, Qt::RoundCap});
    painter.strokePath(shackle, QPen{mix(kSteel, Qt::white, 0.6F), 7, Qt::SolidLine, Qt::RoundCap});
    paintPlate(painter, boxAround(centre, 68, 54), kBrass, 9);
    painter.setPen(QPen{kDarkSteel, 6, Qt::SolidLine, Qt::RoundCap});
    painter.setBrush(kDarkSteel);
    painter.drawEllipse(centre + QPointF{0, -5}, 4, 4);
    painter.drawLine(centre, centre + QPointF{0, 11});
}

/// A broken outline, for a tube in which nothing stays.
void paintDashes(QPainter& painter, double height) {
    constexpr double kOut = 9;
    QPen pen{kSteel, 5, Qt::CustomDashLine, Qt::RoundCap};
    pen.setDashPattern({2, 3});
    const QPainterPath wall =
        wallOf({{-kWidth / 2 - kOut, 0, kWidth + 2 * kOut, height + kOut}, true});
    painter.fillPath(QPainterPathStroker{pen}.createStroke(wall), kSteel);
}

void paintTap(QPainter& painter, double height) {
    paintPlate(painter, {-11, height, 22, kReach - 2}, kSteel, 4);
    paintPlate(painter, {-24, height - 7, 48, 13}, kSteel, 5);
}

void paintCap(QPainter& painter, double capped) {
    constexpr QColor kCork{0xc8, 0x96, 0x5c};
    const double top = -22 - (kCapReach - 24) * (1 - capped * capped);
    painter.setOpacity(std::min(1.0, 3 * capped));
    paintPlate(painter, {-42, top + 12, 84, 22}, mix(kCork, Qt::black, 0.12F), 6);
    paintPlate(painter, {-54, top, 108, 21}, kCork, 8);
    painter.setOpacity(1);
}

void paintMark(QPainter& painter, double height, const MarkLook& mark, double down) {
    using enum sort::Mark::Kind;
    switch (mark.kind) {
    case Fixed:
        paintBolts(painter, height);
        break;
    case Only:
        paintRim(painter, height, mark.colour);
        break;
    case Until:
        paintCurtain(painter, height, mark.colour, down);
        break;
    case After:
        paintCounter(painter, height, mark, down);
        break;
    case Locked:
        paintPadlock(painter, height);
        break;
    case Spare:
        paintDashes(painter, height);
        break;
    }
}

} // namespace

TubeMarks marksOf(int tube, const sort::Position& opening, const sort::Position& now,
                  const puzzle::Looks& looks) {
    const sort::Marks& marks = opening.tubes[tube].marks;
    const bool isClosedNow = isClosed(now.tubes[tube].marks);
    TubeMarks drawn{.hasTap = now.rule == sort::Rule::Drain && !has(marks, sort::Mark::Kind::Fixed),
                    .lifted = isClosedNow ? 0.0 : 1.0};
    for (const sort::Mark mark : marks) {
        MarkLook& look = drawn.marks.emplace_back(MarkLook{mark.kind});
        if (infoOf(mark.kind).value == sort::MarkInfo::Value::Colour) {
            look.colour = styleOf(mark.colour(), looks);
        } else if (infoOf(mark.kind).value == sort::MarkInfo::Value::Number) {
            look.done = isClosedNow ? static_cast<int>(finishedIn(now).size()) : mark.value;
            look.needed = mark.value;
        }
    }
    return drawn;
}

QRectF boundsOfMarks(const QRectF& glass) {
    const double reach = glass.width() * kReach / kWidth;
    return glass.adjusted(-reach, -glass.width() * kCapReach / kWidth, reach, reach);
}

void paintMarks(QPainter& painter, const QRectF& glass, const TubeMarks& marks) {
    const double scale = glass.width() / kWidth;
    const double height = glass.height() / scale;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(glass.center().x(), glass.top());
    painter.scale(scale, scale);
    if (marks.capped > 0) {
        paintCap(painter, marks.capped);
    }
    if (marks.hasTap) {
        paintTap(painter, height);
    }
    for (const MarkLook& mark : std::views::reverse(marks.marks)) {
        const double down = infoOf(mark.kind).closes ? 1 - marks.lifted : 1;
        if (down > 0) {
            painter.setOpacity(std::min(1.0, 4 * down));
            paintMark(painter, height, mark, down);
        }
    }
    painter.restore();
}

} // namespace marblewise::art

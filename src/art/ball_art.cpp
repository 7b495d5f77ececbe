#include "art/ball_art.h"

#include "art/typeface.h"

#include <QPainter>
#include <QPainterPath>
#include <QPainterPathStroker>

#include <algorithm>
#include <map>

namespace marblewise::art {
namespace {

// Everything is drawn in a square of 100 around the origin, with gradients and paths alone: SVG
// and PDF have no use for clipping or composition modes.
constexpr double kSide = 100;
constexpr double kRadius = 47;
constexpr QPointF kCentre{0, -1};
constexpr QColor kShade{0x10, 0x0c, 0x24};

void fillEllipse(QPainter& painter, const QBrush& brush, QPointF centre, double rx, double ry) {
    painter.setBrush(brush);
    painter.drawEllipse(centre, rx, ry);
}

void paintShadow(QPainter& painter) {
    constexpr double reach = 36;
    QRadialGradient shadow{{0, 0}, reach};
    shadow.setStops(
        {{0.55, faded(kShade, 0.5F)}, {0.8, faded(kShade, 0.17F)}, {1, faded(kShade, 0)}});
    painter.save();
    painter.translate(0, 34);
    painter.scale(1, 16 / reach);
    fillEllipse(painter, shadow, {}, reach, reach);
    painter.restore();
}

void paintBody(QPainter& painter, const QColor& fill) {
    // The rim parts a white ball from a light ground, and a black one from a dark ground.
    const QColor rim =
        qGray(fill.rgb()) < 70 ? mix(fill, Qt::white, 0.16F) : mix(fill, kShade, 0.36F);
    fillEllipse(painter, rim, kCentre, kRadius, kRadius);

    constexpr double inner = kRadius - 1.2;
    QRadialGradient body{kCentre + QPointF{-9, -13}, 63};
    body.setStops({{0, mix(fill, Qt::white, 0.16F)},
                   {0.42, fill},
                   {0.62, fill},
                   {0.82, mix(fill, kShade, 0.14F)},
                   {1, mix(fill, kShade, 0.36F)}});
    fillEllipse(painter, body, kCentre, inner, inner);

    // Light that has passed through the glass gathers opposite the highlight.
    const QColor glow = mix(fill.lighter(125), Qt::white, 0.3F);
    QRadialGradient gathered{kCentre + QPointF{14, 36}, 30};
    gathered.setStops({{0, faded(glow, 0.6F)}, {0.5, faded(glow, 0.24F)}, {1, faded(glow, 0)}});
    fillEllipse(painter, gathered, kCentre, inner - 1.5, inner - 1.5);
}

void paintGloss(QPainter& painter) {
    painter.save();
    painter.translate(kCentre);
    painter.rotate(-32);
    QLinearGradient sheen{0, -44, 0, -10};
    sheen.setStops(
        {{0, faded(Qt::white, 0.55F)}, {0.5, faded(Qt::white, 0.16F)}, {1, faded(Qt::white, 0)}});
    fillEllipse(painter, sheen, {0, -23}, 28, 20);

    QRadialGradient spark{{0, 0}, 12};
    spark.setStops({{0.3, faded(Qt::white, 0.92F)}, {1, faded(Qt::white, 0)}});
    painter.translate(0, -35);
    painter.scale(1, 0.5);
    fillEllipse(painter, spark, {}, 12, 12);
    painter.restore();
}

QPainterPath outlineOf(const QString& symbol) {
    QPainterPath outline;
    if (symbol == u"1") {
        // Some fonts give this glyph a foot, so that it looks like an I.
        outline.addPolygon(
            QPolygonF{{{0, 8}, {12, 0}, {20, 0}, {20, 37}, {12, 37}, {12, 9}, {0, 16}}});
        outline.closeSubpath();
    } else {
        outline.addText(0, 0, typeface(symbol.size() > 1 ? 40 : 50, QFont::Bold), symbol);
    }
    return outline;
}

/// What tells a symbol from its look-alikes: serifs on I, a slash in 0, a bar under lower case.
QPainterPath markOf(const QString& symbol, const QRectF& box) {
    constexpr double bar = 5.5;
    QPainterPath mark;
    const double middle = box.center().x();
    if (symbol == u"I") {
        mark.addRect(middle - 11, box.top(), 22, bar);
        mark.addRect(middle - 11, box.bottom() - bar, 22, bar);
    } else if (symbol == u"0") {
        const QPointF half{box.width() * 0.27, box.height() * -0.3};
        QPainterPath slash{box.center() - half};
        slash.lineTo(box.center() + half);
        QPainterPathStroker stroker;
        stroker.setWidth(4);
        stroker.setCapStyle(Qt::FlatCap);
        mark = stroker.createStroke(slash);
    } else if (symbol.size() == 1 && symbol[0].isLower()) {
        mark.addRoundedRect(middle - 14, box.bottom() + 4, 28, bar, 2, 2);
    }
    return mark;
}

/// A symbol's outlines, centred on the origin.
struct Glyph {
    QPainterPath letter;
    QPainterPath mark;
};

const Glyph& glyphOf(const QString& symbol) {
    // One for each thread, since drawing a QPainterPath writes to it.
    thread_local std::map<QString, Glyph> glyphs;
    const auto [entry, isNew] = glyphs.try_emplace(symbol);
    Glyph& glyph = entry->second;
    if (isNew) {
        glyph.letter = outlineOf(symbol);
        glyph.mark = markOf(symbol, glyph.letter.boundingRect());
        const QPointF centre = (glyph.letter.boundingRect() | glyph.mark.boundingRect()).center();
        glyph.letter.translate(-centre);
        glyph.mark.translate(-centre);
    }
    return glyph;
}

void paintGlyph(QPainter& painter, const BallStyle& style, double size) {
    // Small balls give more of their face to the letter.
    const double scale = std::clamp(1.42 - size / 100, 1.0, 1.25);
    painter.translate(kCentre);
    painter.scale(scale, scale);
    painter.setBrush(inkOn(style.fill));
    const Glyph& glyph = glyphOf(style.symbol);
    painter.drawPath(glyph.letter);
    if (!glyph.mark.isEmpty()) {
        painter.drawPath(glyph.mark);
    }
}

/// Saves the painter, and maps the square of 100 onto the given one. Gives that one's side.
double enter(QPainter& painter, const QRectF& square) {
    const double size = std::min(square.width(), square.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(square.center());
    painter.scale(size / kSide, size / kSide);
    return size;
}

} // namespace

void paintSymbol(QPainter& painter, const QRectF& square, const BallStyle& style) {
    paintGlyph(painter, style, enter(painter, square));
    painter.restore();
}

void paintBall(QPainter& painter, const QRectF& square, const BallStyle& style) {
    const double size = enter(painter, square);
    paintShadow(painter);
    paintBody(painter, style.fill);
    paintGloss(painter);
    paintGlyph(painter, style, size);
    painter.restore();
}

} // namespace marblewise::art

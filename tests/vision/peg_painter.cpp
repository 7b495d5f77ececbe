#include "vision/peg_painter.h"

#include <QPainterPath>

#include <algorithm>

namespace marblewise::testing {
namespace {

constexpr double kFootHeight = 0.12;

/// An upright cylinder, seen from a little above. `base` is the middle of its underside.
void drawDisc(QPainter& painter, QPointF base, double width, double height, const QColor& colour,
              double tilt) {
    const double radius = width / 2;
    QLinearGradient light{base - QPointF{radius, 0}, base + QPointF{radius, 0}};
    light.setStops({{0, colour.darker(135)}, {0.6, colour}, {1, colour.darker(115)}});
    painter.setBrush(light);
    painter.drawEllipse(base, radius, tilt * radius);
    painter.drawRect(QRectF{base.x() - radius, base.y() - height, width, height});
    painter.setBrush(colour.lighter(112));
    painter.drawEllipse(base - QPointF{0, height}, radius, tilt * radius);
}

void drawHoop(QPainter& painter, QPointF base, double width, double height, const QColor& colour,
              double tilt) {
    const QPointF middle = base - QPointF{0, height / 2};
    const double depth = (height + (tilt * (width - height))) / 2;
    QRadialGradient light{middle - QPointF{0, depth / 2}, 0.62 * width};
    light.setStops({{0.4, colour}, {1, colour.darker(160)}});
    painter.setBrush(light);
    painter.drawRoundedRect(QRectF{middle - QPointF{width / 2, depth}, QSizeF{width, 2 * depth}},
                            0.45 * width, depth);
    painter.setBrush(QColor{255, 255, 255, 170});
    painter.drawEllipse(middle + QPointF{width / 7, depth - (0.7 * height)}, width / 12,
                        height / 10);
}

void drawPeg(QPainter& painter, const sort::Tube& tube, QPointF base, double width,
             const PegSkin& skin) {
    const double pitch = skin.pitch * width;
    painter.setOpacity(tube.marks.empty() ? 1 : 0.6);
    if (skin.hasShadows) {
        painter.setBrush(QColor{0, 0, 0, 35});
        painter.drawEllipse(base - QPointF{0.5 * width, 0.25 * width}, 0.7 * width, 0.3 * width);
    }
    drawDisc(painter, base, skin.footWidth * width, kFootHeight * width, skin.post, skin.tilt);
    base.ry() -= kFootHeight * width;
    const double top = base.y() - (tube.capacity * pitch) - (0.15 * width);
    for (const Colour ball : tube.balls) {
        const QColor& colour = skin.screen.colours[symbolOf(ball) - 'A'];
        if (skin.hasNuts) {
            drawDisc(painter, base, 0.8 * width, 0.2 * pitch, colour.darker(170), skin.tilt);
            drawDisc(painter, base - QPointF{0, 0.12 * pitch}, width, 0.85 * pitch, colour,
                     skin.tilt);
        } else {
            drawHoop(painter, base, width, pitch, colour, skin.tilt);
        }
        base.ry() -= pitch;
    }
    drawDisc(painter, base, skin.postWidth * width, base.y() - top, skin.post, skin.tilt);
}

} // namespace

PegSkin randomPegSkin(Random& random) {
    PegSkin skin{.screen = randomSkin(random),
                 .hasNuts = random.below(2) == 0,
                 .pitch = between(random, 0.27, 0.48),
                 .tilt = between(random, 0.1, 0.5),
                 .shrink = between(random, 0, 0.09),
                 .postWidth = between(random, 0.16, 0.38),
                 .footWidth = between(random, 0.95, 1.25),
                 .hasShadows = random.below(2) == 0};
    const QColor metal = skin.screen.isDark ? QColor{215, 215, 222} : QColor{130, 132, 140};
    skin.post = random.below(2) == 0 ? metal : QColor{160, 128, 98};
    return skin;
}

Painting paintPegs(const sort::Position& level, const PegSkin& skin) {
    Painting painting{.image = emptyScreen(skin.screen)};
    QPainter painter{&painting.image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QSizeF screen = skin.screen.size;
    const int count = level.tubeCount();
    const int rows = (count + 4) / 5;
    const int perRow = painting.tubesPerRow = (count + rows - 1) / rows;
    const double step = 1.15 + skin.screen.gap;
    const double rowHeight = (level.capacity * skin.pitch) + skin.tilt + skin.rowGap;
    const double nearest = std::min(0.94 * screen.width() / (std::max(perRow, 4) * step),
                                    0.66 * screen.height() / (rows * rowHeight));
    for (int index = 0; index < count; ++index) {
        const int row = index / perRow;
        const double width = nearest * (1 - (skin.shrink * (rows - 1 - row)));
        const double column =
            (index % perRow) - ((std::min(perRow, count - (row * perRow)) - 1) / 2.0);
        const QPointF base{(screen.width() / 2) + (column * step * width),
                           (0.5 * screen.height()) +
                               ((row + 1 - (rows / 2.0)) * rowHeight * nearest)};
        drawPeg(painter, level.tubes[index], base, width, skin);
        const double height = (level.tubes[index].capacity * skin.pitch) + kFootHeight + 0.15;
        painting.tubes.emplace_back(base - (QPointF{0.5, height + (skin.tilt / 3)} * width),
                                    base + (QPointF{0.5, 0.6 * skin.tilt} * width));
    }
    painter.end();
    return painting;
}

} // namespace marblewise::testing

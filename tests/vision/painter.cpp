#include "vision/painter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace marblewise::testing {
namespace {

void drawBackground(QPainter& painter, const Skin& skin) {
    const double width = skin.size.width();
    const double height = skin.size.height();
    QLinearGradient sky{0, 0, 0, height};
    sky.setStops({{0, skin.sky}, {1, skin.ground}});
    painter.fillRect(QRectF{0, 0, width, height}, sky);
    painter.setPen({QColor{128, 128, 128, 36}, width / 400});
    Random random{1};
    for (int step = 0; step < 50; ++step) {
        const double at = step * width / 19;
        if (skin.pattern == Skin::Pattern::Grid) {
            painter.drawLine(QLineF{at, 0, at, height});
            painter.drawLine(QLineF{0, at, width, at});
        } else if (skin.pattern == Skin::Pattern::Doodles) {
            painter.drawEllipse(QPointF{between(random, 0, width), at}, width / 20, width / 30);
        }
    }
}

void drawDistractors(QPainter& painter, const Skin& skin) {
    const double unit = skin.size.height() / 100.0;
    const double width = skin.size.width();
    for (int button = 0; button < 4; ++button) {
        const QRectF rect{width * (0.05 + (0.24 * button)), 2 * unit, width * 0.13, 6 * unit};
        painter.setPen({skin.wall, unit / 5});
        painter.setBrush(skin.colours[button]);
        painter.drawRoundedRect(rect, unit, unit);
        drawLabel(painter, rect, QString::number(button), Qt::white);
    }
    drawLabel(painter, {0, 9 * unit, width, 5 * unit}, QStringLiteral("LEVEL 117"), skin.wall);
    painter.fillRect(QRectF{0, 92 * unit, width, 8 * unit}, Qt::white);
    painter.setPen(Qt::NoPen);
    for (int sweet = 0; sweet < 5; ++sweet) {
        painter.setBrush(skin.colours[sweet]);
        painter.drawEllipse(QPointF{width * (0.1 + (0.1 * sweet)), 96 * unit}, 2 * unit, 2 * unit);
    }
}

/// Open at the top.
QPainterPath glassOf(const QRectF& tube, const Skin& skin) {
    const double bend = 2 * skin.roundness * tube.width();
    const double inset = skin.hasNecks ? 0.22 * tube.width() : 0;
    const double shoulder = tube.top() + (3.5 * inset);
    QPainterPath path{tube.topLeft() + QPointF{inset, 0}};
    path.lineTo(tube.left() + inset, tube.top() + (1.5 * inset));
    path.lineTo(tube.left(), shoulder);
    path.arcTo(tube.left(), tube.bottom() - bend, bend, bend, 180, 90);
    path.arcTo(tube.right() - bend, tube.bottom() - bend, bend, bend, 270, 90);
    path.lineTo(tube.right(), shoulder);
    path.lineTo(tube.right() - inset, tube.top() + (1.5 * inset));
    path.lineTo(tube.topRight() - QPointF{inset, 0});
    return path;
}

void drawPadlock(QPainter& painter, const QRectF& tube, const QColor& colour) {
    const double side = tube.width() * (tube.height() > 2 * tube.width() ? 0.55 : 0.36);
    const QPointF middle = tube.center();
    painter.fillRect(QRectF{middle.x() - (side / 2), middle.y() - (0.2 * side), side, 0.75 * side},
                     colour);
    painter.setPen({colour, side / 6});
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(middle - QPointF{0, 0.25 * side}, 0.3 * side, 0.35 * side);
}

void drawCurtain(QPainter& painter, const QRectF& tube, Colour lifter, const Skin& skin) {
    const double width = tube.width();
    const QRectF cloth = tube.adjusted(-0.11 * width, -0.12 * width, 0.11 * width, -0.1 * width);
    const QColor dye = skin.colours.back();
    QLinearGradient folds{cloth.topLeft(), cloth.topLeft() + QPointF{width / 6, 0}};
    folds.setStops({{0, dye}, {1, dye.darker(130)}});
    folds.setSpread(QGradient::ReflectSpread);
    painter.fillRect(cloth, folds);
    if (skin.showsEmblems) {
        painter.setPen({Qt::white, width / 14});
        painter.setBrush(skin.colours[symbolOf(lifter) - 'A']);
        painter.drawEllipse(cloth.center(), skin.emblemWidth * width / 2, 0.3 * width);
    }
}

void drawMark(QPainter& painter, const QRectF& tube, sort::Mark mark, const Skin& skin) {
    const double width = tube.width();
    const auto drawBand = [&](double top, const QColor& colour) {
        painter.fillRect(QRectF{tube.left() - (0.18 * width), top, 1.36 * width, 0.25 * width},
                         colour);
    };
    using enum sort::Mark::Kind;
    if (mark.kind == Locked) {
        drawPadlock(painter, tube, skin.wall);
    } else if (mark.kind == Until) {
        drawCurtain(painter, tube, mark.colour(), skin);
    } else if (mark.kind == Only) {
        drawBand(tube.top() - (0.15 * width), skin.colours[symbolOf(mark.colour()) - 'A']);
    } else if (mark.kind == Fixed) {
        drawBand(tube.bottom() - width, Qt::gray);
        drawBand(tube.bottom() - (2.7 * width), Qt::gray);
    }
}

void drawCell(QPainter& painter, const QRectF& cell, Colour colour, bool isBall, const Skin& skin) {
    const bool isHidden = colour == Colour::Hidden;
    const QColor paint = isHidden ? QColor{74, 76, 84} : skin.colours[symbolOf(colour) - 'A'];
    if (isBall) {
        const double radius = 0.48 * cell.height();
        QRadialGradient gloss{cell.center() - QPointF{radius / 3, radius / 3}, 1.4 * radius};
        gloss.setStops({{0, Qt::white}, {0.2, paint}, {1, paint.darker(135)}});
        painter.setPen(skin.hasRingedBalls ? QPen{Qt::gray, radius / 12} : QPen{Qt::NoPen});
        painter.setBrush(skin.isGlossy && !isHidden ? QBrush{gloss} : QBrush{paint});
        painter.drawEllipse(cell.center(), radius, radius);
    } else {
        painter.fillRect(cell.adjusted(0, 0, 0, 1), paint);
    }
    if (isHidden) {
        drawLabel(painter, cell, QStringLiteral("?"), Qt::white);
    }
}

double pitchOf(const sort::Position& level, const Skin& skin) {
    return level.rule == sort::Rule::Ball ? 0.9 - skin.wallWidth : skin.layerHeight;
}

void drawTube(QPainter& painter, const sort::Position& level, int index, const QRectF& rect,
              const Skin& skin, bool topIsLifted) {
    const sort::Tube& tube = level.tubes[index];
    const bool isBall = level.rule == sort::Rule::Ball;
    const double width = rect.width();
    const double pitch = pitchOf(level, skin) * width;
    const QPainterPath glass = glassOf(rect, skin);
    painter.fillPath(glass, QColor{255, 255, 255, skin.glassOpacity});
    painter.save();
    if (!isBall) {
        painter.setClipPath(glass);
    }
    const double floor = rect.bottom() - (isBall ? skin.wallWidth * width : 0);
    for (int slot = 0; slot < tube.size(); ++slot) {
        const bool hovers = topIsLifted && slot + 1 == tube.size();
        const double top = hovers ? rect.top() - (1.1 * pitch) : floor - ((slot + 1) * pitch);
        drawCell(painter, {rect.left(), top, width, pitch}, tube.balls[slot], isBall, skin);
    }
    if (skin.isGlossy && !isBall) {
        painter.fillRect(rect.adjusted(0.16 * width, width / 2, -0.74 * width, -width / 2),
                         QColor{255, 255, 255, 70});
    }
    painter.restore();
    const QPen pen{skin.wall, skin.wallWidth * width};
    painter.strokePath(glass, pen);
    if (skin.hasCorks && tube.size() > 1 && tube.isSorted()) {
        painter.fillRect(QRectF{rect.left() + (0.12 * width), rect.top() - (0.3 * width),
                                0.76 * width, 0.5 * width},
                         QColor{176, 124, 72});
    }
    if (skin.hasRim && !skin.hasNecks) {
        painter.setPen(pen);
        painter.setBrush(skin.wall);
        painter.drawRoundedRect(QRectF{rect.left() - (0.06 * width), rect.top() - (0.1 * width),
                                       1.12 * width, 0.1 * width},
                                2, 2);
    }
    for (const sort::Mark mark : tube.marks) {
        drawMark(painter, rect, mark, skin);
    }
}

} // namespace

double between(Random& random, double least, double most) {
    return least + ((most - least) * random.below(1001) / 1000);
}

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(qRound(0.6 * rect.height()));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter, text);
}

QImage emptyScreen(const Skin& skin) {
    QImage image{skin.size, QImage::Format_RGB32};
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    drawBackground(painter, skin);
    drawDistractors(painter, skin);
    painter.end();
    return image;
}

Skin randomSkin(Random& random) {
    const int width = random.between(400, 1100);
    Skin skin{.size = {width, qRound(width * between(random, 1.5, 2.2))},
              .isDark = random.below(3) > 0};
    const auto backdrop = [&, hue = random.below(330)] {
        return skin.isDark ? QColor::fromHsv(hue + random.below(30), random.below(160),
                                             random.between(15, 60))
                           : QColor::fromHsv(hue + random.below(30), random.below(40),
                                             random.between(215, 250));
    };
    skin.sky = backdrop();
    skin.ground = backdrop();
    skin.pattern = static_cast<Skin::Pattern>(random.below(3));
    skin.wall =
        QColor::fromHsv(210, 20, skin.isDark ? random.between(130, 255) : random.between(20, 140));
    skin.wallWidth = between(random, 0.025, 0.08);
    skin.roundness = std::min(0.5, between(random, 0.1, 0.7));
    skin.gap = between(random, 0.25, 0.9);
    skin.headroom = between(random, 0.25, 0.7);
    skin.layerHeight = between(random, 0.6, 1.05);
    skin.glassOpacity = random.below(2) * random.below(40);
    skin.hasRim = random.below(2) == 0;
    skin.isGlossy = random.below(2) == 0;
    skin.hasCorks = random.below(2) == 0;
    const int firstHue = random.below(360);
    for (int step = 0; step < 7; ++step) {
        const int hue = (firstHue + (step * 360 / 7)) % 360;
        skin.colours.push_back(
            QColor::fromHsv(hue, random.between(150, 240), random.between(215, 255)));
        skin.colours.push_back(
            QColor::fromHsv(hue, random.between(190, 255), random.between(120, 150)));
    }
    random.shuffle(skin.colours);
    return skin;
}

Painting paint(const sort::Position& level, const Skin& skin, const Gesture& gesture) {
    Painting painting{.image = emptyScreen(skin)};
    QPainter painter{&painting.image};
    painter.setRenderHint(QPainter::Antialiasing);

    const int count = level.tubeCount();
    const int rows = count <= 5 ? 1 : 2;
    const int perRow = painting.tubesPerRow = (count + rows - 1) / rows;
    const auto heightOf = [&](int capacity) {
        return (capacity * pitchOf(level, skin)) + skin.headroom;
    };
    const double rowHeight =
        1.4 + heightOf(count == 0
                           ? 0
                           : std::ranges::max(level.tubes, {}, &sort::Tube::capacity).capacity);
    const double width = std::min(0.96 * skin.size.width() / (std::max(perRow, 5) * (1 + skin.gap)),
                                  0.74 * skin.size.height() / (rows * rowHeight));
    for (int index = 0; index < count; ++index) {
        const int row = index / perRow;
        const double column = (index % perRow) -
                              ((std::min(perRow, count - (row * perRow)) - 1) / 2.0) +
                              (skin.isStaggered ? 0.25 - (row / 2.0) : 0);
        const double left = (skin.size.width() / 2.0) + (((column * (1 + skin.gap)) - 0.5) * width);
        const double lift = gesture.liftedTube == index ? 0.5 : 0;
        const double bottom =
            (0.52 * skin.size.height()) + ((((row + 1 - (rows / 2.0)) * rowHeight) - lift) * width);
        const double height = heightOf(level.tubes[index].capacity) * width;
        painting.tubes.emplace_back(left, bottom - height, width, height);
        if (skin.hasShelves) {
            painter.fillRect(QRectF{0, bottom + (lift * width), 1.0 * skin.size.width(), width / 4},
                             QColor{140, 92, 50});
        }
        drawTube(painter, level, index, painting.tubes.back(), skin, gesture.liftedBall == index);
    }
    painter.end();
    return painting;
}

sort::Position randomLevel(Random& random, sort::Rule rule, int moves) {
    const int capacity = std::max(4, random.between(2, 6));
    const int colours = random.between(3, 12);
    Balls balls;
    for (int ball = 0; ball < colours * capacity; ++ball) {
        balls.push_back(static_cast<Colour>('A' + (ball / capacity)));
    }
    random.shuffle(balls);
    sort::Position level{.rule = rule, .capacity = capacity};
    level.tubes.assign(colours + 2, {.capacity = capacity});
    for (int ball = 0; ball < std::ssize(balls); ++ball) {
        level.tubes[ball / capacity].balls.push_back(balls[ball]);
    }
    for (int played = 0; played < moves && sort::hasMoves(level); ++played) {
        const auto legal = sort::legalMoves(level);
        const auto next =
            sort::play(level, legal[random.below(static_cast<int>(legal.size()))]).after;
        level = sort::isWon(next) ? level : next;
    }
    return level;
}

} // namespace marblewise::testing

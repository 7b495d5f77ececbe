#include "art/pour.h"

#include "art/ball_art.h"

#include <QPainter>

#include <cmath>

namespace marblewise::art {
namespace {

double smooth(double time, double from, double to) {
    const double part = std::clamp((time - from) / (to - from), 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

double areaOf(const QPolygonF& outline) {
    double twice = 0;
    for (qsizetype at = 0; at < outline.size(); ++at) {
        const QPointF next = outline[(at + 1) % outline.size()];
        twice += outline[at].x() * next.y() - next.x() * outline[at].y();
    }
    return std::abs(twice) / 2;
}

/// The part of a convex outline that lies deeper than `depth` along `down`.
QPolygonF below(const QPolygonF& outline, QPointF down, double depth) {
    QPolygonF part;
    for (qsizetype at = 0; at < outline.size(); ++at) {
        const QPointF next = outline[(at + 1) % outline.size()];
        const double here = QPointF::dotProduct(outline[at], down) - depth;
        const double there = QPointF::dotProduct(next, down) - depth;
        if (here >= 0) {
            part += outline[at];
        }
        if ((here >= 0) != (there >= 0)) {
            part += outline[at] + (next - outline[at]) * (here / (here - there));
        }
    }
    return part;
}

/// Where between two ends a test starts to fail.
template <class Test>
double lastWhere(double from, double to, Test holds) {
    for (int halving = 0; halving < 14; ++halving) {
        const double middle = (from + to) / 2;
        (holds(middle) ? from : to) = middle;
    }
    return from;
}

QPointF downAt(double degrees) {
    return QTransform{}.rotate(-degrees).map(QPointF{0, 1});
}

} // namespace

Pour::Pour(const Rack& rack, const sort::Position& before, sort::Move move,
           const puzzle::Looks& looks, QPointF held)
    : m_rack{rack}, m_move{move}, m_count{play(before, move).count},
      m_firstSlot{before.tubes[move.to].size()},
      m_sourceMarks{marksOf(move.from, before, before, looks)},
      m_targetMarks{marksOf(move.to, before, before, looks)}, m_held{held} {
    for (const Colour colour : before.tubes[move.from].balls) {
        m_layers.push_back(styleOf(colour, looks));
    }
    const QRectF source = rack.glass(move.from);
    const QRectF target = rack.glass(move.to);
    // It leans from the side that it comes from, unless it would then stick out of the board.
    m_side = source.center().x() <= target.center().x() ? 1 : -1;
    const double roomLeft = target.center().x() - rack.area().left();
    const double roomRight = rack.area().right() - target.center().x();
    if ((m_side > 0 ? roomLeft : roomRight) < source.height()) {
        m_side = roomLeft > roomRight ? 1 : -1;
    }
    QRectF inside = rack.stretch(move.from, 0, 1).box;
    inside.setTop(source.top());
    const double radius = inside.width() / 2;
    m_inside += inside.topLeft();
    for (int degrees = 180; degrees <= 360; degrees += 10) {
        m_inside += QPointF{inside.center().x(), inside.bottom() - radius} +
                    QLineF::fromPolar(radius, degrees).p2();
    }
    m_inside += inside.topRight();
    m_lip = m_side > 0 ? inside.topRight() : inside.topLeft();
    m_spout = {target.center().x() - m_side * 0.12 * rack.ballSize(),
               target.top() - 0.55 * rack.ballSize()};
}

void Pour::dropSymbols() {
    for (BallStyle& layer : m_layers) {
        layer.symbol = layer.symbol == u"?" ? layer.symbol : QString{};
    }
}

double Pour::pouredAt(double time) const {
    return m_count * smooth(time, kStreamStarts, kStreamEnds);
}

QPolygonF Pour::liquid(double measures, QPointF down) const {
    const double floor = m_inside.boundingRect().bottom();
    const double area = areaOf(below(m_inside, {0, 1}, floor - measures * m_rack.ballSize()));
    const double middle = QPointF::dotProduct(m_lip, down);
    const double reach = m_inside.boundingRect().height() + m_rack.ballSize();
    return below(m_inside, down, lastWhere(middle - reach, middle + reach, [&](double depth) {
                     return areaOf(below(m_inside, down, depth)) > area;
                 }));
}

double Pour::tiltFor(double measures) const {
    const double area = areaOf(liquid(measures, {0, 1}));
    return lastWhere(0, 92, [&](double degrees) {
        const QPointF down = downAt(m_side * degrees);
        return areaOf(below(m_inside, down, QPointF::dotProduct(m_lip, down))) >= area;
    });
}

QTransform Pour::poseAt(double time) const {
    const double away = smooth(time, 0, kStreamStarts) - smooth(time, kStreamEnds, 1);
    const QPointF home = m_lip + (time < kStreamStarts ? m_held : QPointF{});
    const QPointF lip = home + (m_spout - home) * away;
    const double tilt =
        m_side * away * away * tiltFor(static_cast<double>(m_layers.size()) - pouredAt(time));
    return QTransform::fromTranslate(lip.x(), lip.y())
        .rotate(tilt)
        .translate(-m_lip.x(), -m_lip.y());
}

QRectF Pour::boundsAt(double time) const {
    return poseAt(time).mapRect(boundsOfMarks(m_rack.glass(m_move.from))) |
           boundsOfMarks(m_rack.glass(m_move.to));
}

QPolygonF Pour::liquidAt(double time, double measures) const {
    const QTransform pose = poseAt(time);
    return pose.map(liquid(measures, {pose.m12(), pose.m22()}));
}

void Pour::paintLiquid(QPainter& painter, double time, QPointF down) const {
    const double left = static_cast<double>(m_layers.size()) - pouredAt(time);
    // From the top down, each over the one before.
    for (int layer = static_cast<int>(std::ceil(left)) - 1; layer >= 0; --layer) {
        QPainterPath outline;
        outline.addPolygon(liquid(std::min<double>(layer + 1, left), down));
        outline.closeSubpath();
        art::paintLiquid(painter, outline, m_inside.boundingRect(), m_layers[layer].fill);
    }
    // The symbols show only while the layers still lie across the tube.
    painter.setOpacity(1 - smooth(std::abs(down.x()), 0.1, 0.5));
    for (int layer = 0; layer + 1 <= left && painter.opacity() > 0; ++layer) {
        paintSymbol(painter, m_rack.stretch(m_move.from, layer, 1).box, m_layers[layer]);
    }
    painter.setOpacity(1);
}

void Pour::paintArrived(QPainter& painter, double time) const {
    constexpr double kFall = 0.05; // The time that the liquid is in the air.
    const double ball = m_rack.ballSize();
    const QRectF first = m_rack.stretch(m_move.to, m_firstSlot, 1).box;
    const double arrived = pouredAt(time - kFall);
    const double surface = first.bottom() - arrived * ball;
    const double head =
        std::lerp(m_spout.y(), surface, smooth(time, kStreamStarts, kStreamStarts + kFall));
    const double tail =
        std::lerp(m_spout.y(), surface, smooth(time, kStreamEnds - kFall, kStreamEnds + kFall));
    if (head > tail) {
        QPainterPath stream{
            {std::lerp(m_spout.x(), first.center().x(), tail > m_spout.y() ? 1.0 : 0.0), tail}};
        stream.quadTo(first.center().x(), tail, first.center().x(), head - 0.08 * ball);
        painter.strokePath(stream,
                           QPen{m_layers.back().fill, 0.17 * ball, Qt::SolidLine, Qt::RoundCap});
    }
    painter.save();
    painter.setClipRect(QRectF{first.left() - 1, surface, ball + 2, arrived * ball + 1},
                        Qt::IntersectClip);
    for (int layer = 0; layer < arrived; ++layer) {
        paintLayer(painter, m_rack.stretch(m_move.to, m_firstSlot + layer, 1), m_layers.back());
    }
    painter.restore();
    paintMarks(painter, m_rack.glass(m_move.to), m_targetMarks);
}

void Pour::paint(QPainter& painter, double time, const QColor& glass) const {
    const QTransform pose = poseAt(time);
    QColor tint = glass;
    tint.setAlphaF(0.22F);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintArrived(painter, time);
    painter.setTransform(pose, true);
    paintGlass(painter, m_rack.glass(m_move.from), glass, tint);
    paintLiquid(painter, time, {pose.m12(), pose.m22()});
    paintMarks(painter, m_rack.glass(m_move.from), m_sourceMarks);
    painter.restore();
}

} // namespace marblewise::art

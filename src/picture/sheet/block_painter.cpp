#include "picture/sheet/block_painter.h"

#include "art/ball_art.h"
#include "art/tube_art.h"

#include <QPainter>
#include <QPainterPath>

namespace marblewise::picture {
namespace {

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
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

void paint(QPainter& painter, const Patch& patch, Ground ground) {
    painter.fillPath(patch.outline, colourOf(patch.fill, ground));
}

void paint(QPainter& painter, const Pointer& pointer, Ground ground) {
    painter.setPen(roundPen(colourOf(Tone::Ink, ground), 2));
    painter.setBrush(colourOf(Tone::Ink, ground));
    painter.drawPolygon(
        QPolygonF{{pointer.tip, pointer.tip + QPointF{-8, -11}, pointer.tip + QPointF{8, -11}}});
}

void paint(QPainter& painter, const Glass& glass, Ground ground) {
    QColor tint = colourOf(glass.isLit ? Tone::Highlight : Tone::Glass, ground);
    tint.setAlphaF(glass.isLit ? 1 : 0.22F);
    paintGlass(painter, glass.box, colourOf(glass.isLit ? Tone::Muted : Tone::Glass, ground), tint);
}

void paint(QPainter& painter, const SlotOutline& frame, Ground ground) {
    const bool arrived = frame.kind == SlotOutline::Kind::Arrived;
    const double spread = arrived ? 1.5 : -2;
    const QRectF box = frame.place.box.adjusted(-spread, -spread, spread, spread);
    QPainterPath outline;
    if (frame.isRound) {
        outline.addRoundedRect(box, box.width() / 2, box.width() / 2);
    } else {
        outline = wallOf({box, frame.place.isFoot});
        outline.closeSubpath();
    }
    QPen pen = roundPen(colourOf(Tone::Ink, ground), arrived ? 2.8 : 1.4);
    if (arrived) {
        // Keeps the line apart from a dark ball.
        painter.strokePath(outline, roundPen(colourOf(Tone::Card, ground), 5));
    } else {
        pen.setDashPattern({2, 3});
    }
    painter.strokePath(outline, pen);
}

void paint(QPainter& painter, const Arrow& arrow, Ground ground) {
    paintArrow(painter, arrow.corners, 11, colourOf(Tone::Ink, ground));
}

void paint(QPainter& painter, const Stroke& stroke, Ground ground) {
    QPen pen = roundPen(colourOf(stroke.tone, ground), stroke.width);
    if (stroke.isDashed) {
        pen.setDashPattern({2, 3});
    }
    painter.strokePath(stroke.path, pen);
}

QString keyOf(char sort, QSizeF size, const BallStyle& style = {}) {
    return QString::asprintf("%c %g %g %x ", sort, size.width(), size.height(), style.fill.rgb()) +
           style.symbol;
}

} // namespace

template <class Mark>
void BlockPainter::paintShape(const Mark& mark) {
    paint(m_painter, mark, m_ground);
}

void BlockPainter::paintShape(const Ball& ball) {
    const QRectF square{{}, ball.square.size()};
    if (shows(ball.square.top(), square.height())) {
        paintStamp({keyOf('b', square.size(), ball.style), ball.square,
                    [&](QPainter& on) { paintBall(on, square, ball.style); }});
    }
}

void BlockPainter::paintShape(const Layer& layer) {
    const Stretch place{{{}, layer.place.box.size()}, layer.place.isFoot};
    if (shows(layer.place.box.top(), place.box.height())) {
        paintStamp({keyOf(place.isFoot ? 'f' : 'l', place.box.size(), layer.style), layer.place.box,
                    [&](QPainter& on) { paintLayer(on, place, layer.style); }});
    }
}

void BlockPainter::paintShape(const Glass& glass) {
    const Glass atOrigin{{{}, glass.box.size()}, glass.isLit};
    paintStamp({keyOf(glass.isLit ? 'G' : 'g', glass.box.size()), glass.box,
                [&](QPainter& on) { paint(on, atOrigin, m_ground); }});
}

void BlockPainter::paintShape(const MarksOnGlass& marked) {
    const QRectF bounds = boundsOfMarks(marked.glass);
    QString key = keyOf(marked.marks.hasTap ? 'M' : 'm', bounds.size()) + u' ' +
                  QString::number(marked.marks.lifted + 2 * marked.marks.capped);
    for (const MarkLook& mark : marked.marks.marks) {
        key += keyOf(static_cast<char>('a' + static_cast<int>(mark.kind)),
                     QSize{mark.done, mark.needed}, mark.colour);
    }
    paintStamp({key, bounds, [&](QPainter& on) {
                    paintMarks(on, marked.glass.translated(-bounds.topLeft()), marked.marks);
                }});
}

void BlockPainter::paintShape(const Label& label) {
    if (!label.text.isEmpty()) {
        paintLabel(label, colourOf(label.tone, m_ground));
    }
}

void BlockPainter::paintShape(const Inset& inset) {
    if (shows(inset.topLeft.y(), inset.block->height * inset.scale)) {
        m_painter.save();
        m_painter.translate(inset.topLeft);
        m_painter.scale(inset.scale, inset.scale);
        paintBlock(*inset.block);
        m_painter.restore();
    }
}

bool BlockPainter::shows(double top, double height) const {
    constexpr double kOverhang = 20;
    const QRectF seen =
        m_painter.transform().mapRect(QRectF{0, top - kOverhang, 1, height + 2 * kOverhang});
    return seen.bottom() >= 0 && seen.top() <= m_painter.device()->height();
}

void BlockPainter::paintStamp(const Stamp& stamp) {
    const QTransform before = m_painter.transform();
    m_painter.translate(stamp.box.topLeft());
    stamp.paint(m_painter);
    m_painter.setTransform(before);
}

void BlockPainter::paintLabel(const Label& label, const QColor& ink) {
    m_painter.setFont(label.font);
    m_painter.setPen(ink);
    m_painter.drawText(label.baseline, label.text);
}

void BlockPainter::paintBlock(const Block& block) {
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : block.shapes) {
        if (m_stop.stop_requested()) {
            return;
        }
        std::visit([&](const auto& each) { paintShape(each); }, shape);
    }
}

void BlockPainter::paintPage(const Block& page, QSizeF size) {
    if (m_ground != Ground::Transparent) {
        // Past the edge, which may lie within a pixel.
        m_painter.fillRect(QRectF{{}, size}.adjusted(-4, -4, 4, 4),
                           colourOf(Tone::Ground, m_ground));
    }
    paintBlock(page);
}

void paintBlock(QPainter& painter, const Block& block, Ground ground) {
    painter.save();
    BlockPainter{painter, ground}.paintBlock(block);
    painter.restore();
}

} // namespace marblewise::picture

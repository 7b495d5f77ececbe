#include "picture/animation/frame_renderer.h"

#include "art/typeface.h"
#include "picture/sheet/block_painter.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/typeset.h"

#include <QPainter>

#include <cmath>
#include <utility>

namespace marblewise::picture {
namespace {

constexpr double kMargin = 12;
constexpr double kNarrowest = 324; ///< Room for the caption.
constexpr double kCaptionScale = 0.75;
constexpr double kMoveLineHeight = 22;
constexpr double kCardRadius = 16;
constexpr double kRingRoom = 4.5;

Block artOf(Sprite::Form form, const BallStyle& style, double size) {
    const QRectF square{-size / 2, -size / 2, size, size};
    switch (form) {
    case Sprite::Form::RingedBall:
        return {{Ball{square, style}, SlotOutline{{square.adjusted(1.5, 1.5, -1.5, -1.5)},
                                                  SlotOutline::Kind::Arrived,
                                                  true}}};
    case Sprite::Form::Layer:
    case Sprite::Form::BottomLayer:
        return {{Layer{{square, form == Sprite::Form::BottomLayer}, style}}};
    case Sprite::Form::Ball:
        break;
    }
    return {{Ball{square, style}}};
}

} // namespace

FrameRenderer::FrameRenderer(const ExportContent& content, const Options& options,
                             const AnimatedBoard& board, double zoom, Filter filter)
    : m_looks{content.looks()}, m_ground{options.ground}, m_zoom{zoom},
      m_pieceSize{board.pieceSize()}, m_filter{std::move(filter)} {
    constexpr double inset = kMargin + kCardPadding;
    const double inner = std::max(kNarrowest, board.width());
    m_width = inner + 2 * inset;
    const auto addCard = [&](double top, double innerHeight) {
        m_background.shapes.emplace_back(
            Plate{{kMargin, top, inner + 2 * kCardPadding, innerHeight + 2 * kCardPadding},
                  kCardRadius,
                  Tone::Card,
                  Plate::Outline::Thin});
    };

    // Text needs an opaque ground in a GIF, so the caption keeps its card where the board does not.
    Block caption = captionOf(content, options, inner / kCaptionScale);
    const double captionHeight = caption.height * kCaptionScale;
    m_headingBox = {inset, inset + captionHeight, inner, kMoveLineHeight};
    addCard(kMargin, captionHeight + kMoveLineHeight);
    addBlock(m_background, {inset, inset}, std::move(caption), kCaptionScale);

    Block background = board.background();
    const double top = m_headingBox.bottom() + inset;
    if (m_ground != Ground::Transparent) {
        addCard(top, background.height);
    }
    m_boardOrigin = {(m_width - board.width()) / 2, top + kCardPadding};
    addBlock(m_background, m_boardOrigin, std::move(background));
    m_background.height += inset;
}

QSize FrameRenderer::size() const {
    return (QSizeF{m_width, m_background.height} * m_zoom).toSize();
}

QPoint FrameRenderer::centreOf(const Sprite& sprite) const {
    // The nudge keeps neighbours that lie on half pixels from being rounded different ways.
    return ((m_boardOrigin + sprite.centre) * m_zoom + QPointF{0.01, 0.01}).toPoint();
}

QRect FrameRenderer::boundsOf(const Sprite& sprite) const {
    if (sprite.opacity == 0) {
        return {};
    }
    const double room = sprite.form == Sprite::Form::RingedBall ? kRingRoom : 1;
    const int half = static_cast<int>(std::ceil((m_pieceSize / 2 + room) * sprite.growth * m_zoom));
    return {centreOf(sprite) - QPoint{half, half}, QSize{2 * half, 2 * half}};
}

QRect FrameRenderer::pixelsOf(const QRectF& onBoard) const {
    const QRectF bounds = onBoard.translated(m_boardOrigin);
    return QRectF{bounds.topLeft() * m_zoom, bounds.size() * m_zoom}.toAlignedRect();
}

QRect FrameRenderer::headingArea() const {
    return QRectF{m_headingBox.topLeft() * m_zoom, m_headingBox.size() * m_zoom}.toAlignedRect();
}

FrameRenderer::Change FrameRenderer::moveTo(const Frame& frame) {
    Change change{.area = {{}, size()}};
    if (m_frame) {
        QRect area = frame.heading == m_frame->heading ? QRect{} : headingArea();
        for (std::size_t each = 0; each < frame.marks.size(); ++each) {
            if (frame.marks[each] != m_frame->marks[each]) {
                area |= pixelsOf(boundsOfMarks(frame.marks[each].glass));
                m_markImages.erase(each);
            }
        }
        for (const auto* effects : {&std::as_const(m_frame)->effects, &frame.effects}) {
            for (const Effect& effect : *effects) {
                const QRect bounds = pixelsOf(effect.bounds);
                area |= bounds | pixelsOf(effect.vacated.isNull() ? effect.bounds
                                                                  : boundsOfMarks(effect.vacated));
                change.movedPixels += qint64{bounds.width()} * bounds.height() / 8;
            }
        }
        m_frame->sprites.resize(frame.sprites.size(), {.opacity = 0});
        for (std::size_t id = 0; id < frame.sprites.size(); ++id) {
            if (frame.sprites[id] != m_frame->sprites[id]) {
                const QRect bounds = boundsOf(frame.sprites[id]);
                area |= bounds | boundsOf(m_frame->sprites[id]);
                change.movedPixels += qint64{bounds.width()} * bounds.height();
            }
        }
        change.area &= area;
    }
    m_frame = frame;
    m_stale |= change.area;
    return change;
}

const QImage& FrameRenderer::render() {
    if (m_pixels.isNull()) {
        const Plate ground{{-1, -1, m_width + 2, m_background.height + 2}, 0, Tone::Ground};
        Block set{{ground}};
        addBlock(set, {}, m_background);
        m_backdrop = draw(set, size(), {}, m_zoom);
        m_pixels = m_backdrop.copy();
    }
    if (m_pixels.isNull() || m_stale.isEmpty()) {
        return m_pixels;
    }
    QPainter painter{&m_pixels};
    painter.setClipRect(m_stale);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(0, 0, m_backdrop);
    for (const Effect& effect : m_frame->effects) {
        if (effect.liftedTube >= 0) {
            painter.fillRect(
                pixelsOf(effect.vacated),
                colourOf(m_ground == Ground::Transparent ? Tone::Ground : Tone::Card, m_ground));
        }
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    if (m_stale.intersects(headingArea())) {
        paintHeading(painter);
    }
    paintSprites(painter, false);
    paintMarks(painter);
    paintSprites(painter, true);
    for (const Effect& effect : m_frame->effects) {
        paintEffect(painter, effect);
    }
    m_stale = {};
    return m_pixels;
}

void FrameRenderer::paintSprites(QPainter& painter, bool inFront) {
    for (const Sprite& sprite : m_frame->sprites) {
        const QRect bounds = boundsOf(sprite);
        if (sprite.isInFront == inFront && bounds.intersects(m_stale)) {
            painter.setOpacity(sprite.opacity);
            painter.drawImage(bounds.topLeft(), imageOf(sprite));
        }
    }
    painter.setOpacity(1);
}

void FrameRenderer::paintMarks(QPainter& painter) {
    for (std::size_t each = 0; each < m_frame->marks.size(); ++each) {
        const QRect bounds = pixelsOf(boundsOfMarks(m_frame->marks[each].glass));
        if (m_frame->marks[each].marks.isEmpty() ||
            std::ranges::count(m_frame->effects, static_cast<int>(each), &Effect::liftedTube) > 0) {
            continue;
        }
        QImage& image = m_markImages[each];
        if (image.isNull()) {
            image = draw(Block{{m_frame->marks[each]}}, bounds.size(),
                         m_boardOrigin * m_zoom - bounds.topLeft(), m_zoom);
        }
        painter.drawImage(bounds.topLeft(), image);
    }
}

void FrameRenderer::paintEffect(QPainter& painter, const Effect& effect) const {
    const QRect bounds = pixelsOf(effect.bounds);
    painter.drawImage(bounds.topLeft(),
                      draw([&](QPainter& on) { effect.paint(on, m_ground); }, bounds.size(),
                           m_boardOrigin * m_zoom - bounds.topLeft(), m_zoom));
}

void FrameRenderer::paintHeading(QPainter& painter) const {
    Block block;
    addFittedLabel(block, {m_headingBox.left(), m_headingBox.center().y()}, m_headingBox.width(),
                   m_frame->heading, typeface(16, QFont::DemiBold), Tone::Ink);
    painter.save();
    painter.setClipRect(headingArea(), Qt::IntersectClip);
    painter.scale(m_zoom, m_zoom);
    paintBlock(painter, block, m_ground);
    painter.restore();
}

const QImage& FrameRenderer::imageOf(const Sprite& sprite) {
    QImage& image = m_spriteImages[{sprite.colour, sprite.form, sprite.growth, sprite.degrees}];
    if (image.isNull()) {
        const QSize size = boundsOf(sprite).size();
        const auto paint = [&](QPainter& painter) {
            painter.rotate(sprite.degrees);
            paintBlock(painter, artOf(sprite.form, styleOf(sprite.colour, m_looks), m_pieceSize),
                       m_ground);
        };
        image = draw(paint, size, QRectF{{}, size}.center(), m_zoom * sprite.growth);
    }
    return image;
}

QImage FrameRenderer::draw(const Block& block, QSize size, QPointF origin, double zoom) const {
    return draw([&](QPainter& painter) { paintBlock(painter, block, m_ground); }, size, origin,
                zoom);
}

QImage FrameRenderer::draw(const std::function<void(QPainter&)>& paint, QSize size, QPointF origin,
                           double zoom) const {
    QImage image{size, QImage::Format_ARGB32_Premultiplied};
    if (image.isNull()) {
        throw std::bad_alloc{};
    }
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin);
    painter.scale(zoom, zoom);
    paint(painter);
    painter.end();
    if (m_filter) {
        m_filter(image);
    }
    return image;
}

} // namespace marblewise::picture

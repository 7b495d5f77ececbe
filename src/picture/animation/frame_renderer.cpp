#include "picture/animation/frame_renderer.h"

#include "art/typeface.h"
#include "picture/sheet/block_painter.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/typeset.h"

#include <QPainter>

#include <cmath>

namespace marblewise::picture {
namespace {

constexpr double kMargin = 12;
constexpr double kNarrowest = 324; ///< Room for the caption.
constexpr double kCaptionScale = 0.75;
constexpr double kMoveLineHeight = 22;
constexpr double kCardRadius = 16;
constexpr double kRingRoom = 4.5;

Block artOf(Actor::Form form, const BallStyle& style, double size) {
    const QRectF square{-size / 2, -size / 2, size, size};
    switch (form) {
    case Actor::Form::RingedBall:
        return {{Ball{square, style},
                 Frame{{square.adjusted(1.5, 1.5, -1.5, -1.5)}, Frame::Kind::Arrived, true}}};
    case Actor::Form::Layer:
    case Actor::Form::BottomLayer:
        return {{Layer{{square, form == Actor::Form::BottomLayer}, style}}};
    case Actor::Form::Ball:
        break;
    }
    return {{Ball{square, style}}};
}

} // namespace

Camera::Camera(const Story& story, const Options& options, const Stage& stage, double zoom,
               Filter filter)
    : m_looks{story.puzzle.looks}, m_ground{options.ground}, m_zoom{zoom},
      m_pieceSize{stage.pieceSize()}, m_filter{std::move(filter)} {
    constexpr double inset = kMargin + kCardPadding;
    const double inner = std::max(kNarrowest, stage.width());
    m_width = inner + 2 * inset;
    const auto addCard = [&](double top, double innerHeight) {
        m_set.shapes.emplace_back(
            Plate{{kMargin, top, inner + 2 * kCardPadding, innerHeight + 2 * kCardPadding},
                  kCardRadius,
                  Tone::Card,
                  Plate::Outline::Thin});
    };

    // Text needs an opaque ground in a GIF, so the caption keeps its card where the board does not.
    Block caption = captionOf(story, options, inner / kCaptionScale);
    const double captionHeight = caption.height * kCaptionScale;
    m_headingBox = {inset, inset + captionHeight, inner, kMoveLineHeight};
    addCard(kMargin, captionHeight + kMoveLineHeight);
    addBlock(m_set, {inset, inset}, std::move(caption), kCaptionScale);

    Block scenery = stage.scenery();
    const double top = m_headingBox.bottom() + inset;
    if (m_ground != Ground::Transparent) {
        addCard(top, scenery.height);
    }
    m_stageOrigin = {(m_width - stage.width()) / 2, top + kCardPadding};
    addBlock(m_set, m_stageOrigin, std::move(scenery));
    m_set.height += inset;
}

QSize Camera::size() const {
    return (QSizeF{m_width, m_set.height} * m_zoom).toSize();
}

QPoint Camera::centreOf(const Actor& actor) const {
    // The nudge keeps neighbours that lie on half pixels from being rounded different ways.
    return ((m_stageOrigin + actor.centre) * m_zoom + QPointF{0.01, 0.01}).toPoint();
}

QRect Camera::boundsOf(const Actor& actor) const {
    if (actor.opacity == 0) {
        return {};
    }
    const double room = actor.form == Actor::Form::RingedBall ? kRingRoom : 1;
    const int half = static_cast<int>(std::ceil((m_pieceSize / 2 + room) * actor.growth * m_zoom));
    return {centreOf(actor) - QPoint{half, half}, QSize{2 * half, 2 * half}};
}

QRect Camera::headingArea() const {
    return QRectF{m_headingBox.topLeft() * m_zoom, m_headingBox.size() * m_zoom}.toAlignedRect();
}

Camera::Change Camera::aim(const Shot& shot) {
    Change change{.area = {{}, size()}};
    if (m_shot) {
        QRect area = shot.heading == m_shot->heading ? QRect{} : headingArea();
        for (std::size_t id = 0; id < shot.actors.size(); ++id) {
            if (shot.actors[id] != m_shot->actors[id]) {
                const QRect bounds = boundsOf(shot.actors[id]);
                area |= bounds | boundsOf(m_shot->actors[id]);
                change.movedPixels += qint64{bounds.width()} * bounds.height();
            }
        }
        change.area &= area;
    }
    m_shot = shot;
    m_stale |= change.area;
    return change;
}

const QImage& Camera::expose() {
    if (m_frame.isNull()) {
        const Plate ground{{-1, -1, m_width + 2, m_set.height + 2}, 0, Tone::Ground};
        Block set{{ground}};
        addBlock(set, {}, m_set);
        m_backdrop = draw(set, size(), {}, m_zoom);
        m_frame = m_backdrop.copy();
    }
    if (m_frame.isNull() || m_stale.isEmpty()) {
        return m_frame;
    }
    QPainter painter{&m_frame};
    painter.setClipRect(m_stale);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(0, 0, m_backdrop);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    if (m_stale.intersects(headingArea())) {
        paintHeading(painter);
    }
    for (const bool aloft : {false, true}) {
        for (const Actor& actor : m_shot->actors) {
            const QRect bounds = boundsOf(actor);
            if (actor.isAloft == aloft && bounds.intersects(m_stale)) {
                painter.setOpacity(actor.opacity);
                painter.drawImage(bounds.topLeft(), spriteOf(actor));
            }
        }
    }
    m_stale = {};
    return m_frame;
}

void Camera::paintHeading(QPainter& painter) const {
    Block block;
    addFittedLabel(block, {m_headingBox.left(), m_headingBox.center().y()}, m_headingBox.width(),
                   m_shot->heading, typeface(16, QFont::DemiBold), Tone::Ink);
    painter.save();
    painter.setClipRect(headingArea(), Qt::IntersectClip);
    painter.scale(m_zoom, m_zoom);
    paintBlock(painter, block, m_ground);
    painter.restore();
}

const QImage& Camera::spriteOf(const Actor& actor) {
    QImage& sprite = m_sprites[{actor.colour, actor.form, actor.growth}];
    if (sprite.isNull()) {
        const QSize size = boundsOf(actor).size();
        sprite = draw(artOf(actor.form, styleOf(actor.colour, m_looks), m_pieceSize), size,
                      QRectF{{}, size}.center(), m_zoom * actor.growth);
    }
    return sprite;
}

QImage Camera::draw(const Block& block, QSize size, QPointF origin, double zoom) const {
    QImage image{size, QImage::Format_ARGB32_Premultiplied};
    if (image.isNull()) {
        throw std::bad_alloc{};
    }
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin);
    painter.scale(zoom, zoom);
    paintBlock(painter, block, m_ground);
    painter.end();
    if (m_filter) {
        m_filter(image);
    }
    return image;
}

} // namespace marblewise::picture

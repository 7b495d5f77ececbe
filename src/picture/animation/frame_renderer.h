#pragma once

#include "picture/animation/storyboard.h"

#include <QImage>

#include <map>

namespace marblewise::picture {

/// Turns shots into pixels, and draws again only what differs from the shot before.
class Camera {
public:
    /// Is applied once to the backdrop and to each sprite, and so moves with the sprite.
    using Filter = std::function<void(QImage&)>;

    struct Change {
        QRect area;
        qint64 movedPixels = 0;
    };

    /// Only lays out: no pixels are made before the first exposure. `zoom` is pixels per unit.
    Camera(const Story& story, const Options& options, const Stage& stage, double zoom,
           Filter filter = {});

    QSize size() const;
    /// The pixel in the middle of the actor.
    QPoint centreOf(const Actor& actor) const;

    /// Turns to the next shot, and says how it differs from the last.
    Change aim(const Shot& shot);

    /// Draws all that has changed since the last exposure. Null if memory is short.
    const QImage& expose();

private:
    QRect boundsOf(const Actor& actor) const;
    QRect headingArea() const;
    const QImage& spriteOf(const Actor& actor);
    QImage draw(const Block& block, QSize size, QPointF origin, double zoom) const;
    void paintHeading(QPainter& painter) const;

    puzzle::Looks m_looks;
    Ground m_ground;
    double m_zoom;
    double m_pieceSize;
    Filter m_filter;
    Block m_set; ///< All that stands still.
    double m_width;
    QRectF m_headingBox;
    QPointF m_stageOrigin;

    std::optional<Shot> m_shot;
    QRect m_stale;
    QImage m_backdrop;
    QImage m_frame;
    std::map<std::tuple<Colour, Actor::Form, double>, QImage> m_sprites;
};

} // namespace marblewise::picture

#pragma once

#include "picture/animation/storyboard.h"

#include <QImage>

#include <map>

namespace marblewise::picture {

/// Turns frames into pixels, and draws again only what differs from the frame before.
class FrameRenderer {
public:
    /// Is applied once to the backdrop and to each sprite, and so moves with the sprite.
    using Filter = std::function<void(QImage&)>;

    struct Change {
        QRect area;
        qint64 movedPixels = 0;
    };

    /// Only lays out: no pixels are made before the first rendering. `zoom` is pixels per unit.
    FrameRenderer(const ExportContent& content, const Options& options, const AnimatedBoard& board,
                  double zoom, Filter filter = {});

    QSize size() const;
    /// The pixel in the middle of the sprite.
    QPoint centreOf(const Sprite& sprite) const;

    /// Turns to the next frame, and says how it differs from the last.
    Change moveTo(const Frame& frame);

    /// Draws all that has changed since the last rendering. Null if memory is short.
    const QImage& render();

private:
    QRect boundsOf(const Sprite& sprite) const;
    QRect pixelsOf(const QRectF& onBoard) const;
    QRect headingArea() const;
    void paintSprites(QPainter& painter, bool inFront);
    void paintMarks(QPainter& painter);
    void paintEffect(QPainter& painter, const Effect& effect) const;
    const QImage& imageOf(const Sprite& sprite);
    QImage draw(const Block& block, QSize size, QPointF origin, double zoom) const;
    QImage draw(const std::function<void(QPainter&)>& paint, QSize size, QPointF origin,
                double zoom) const;
    void paintHeading(QPainter& painter) const;

    puzzle::Looks m_looks;
    Ground m_ground;
    double m_zoom;
    double m_pieceSize;
    Filter m_filter;
    Block m_background; ///< All that stands still.
    double m_width;
    QRectF m_headingBox;
    QPointF m_boardOrigin;

    std::optional<Frame> m_frame;
    QRect m_stale;
    QImage m_backdrop;
    QImage m_pixels;
    std::map<std::tuple<Colour, Sprite::Form, double, int>, QImage> m_spriteImages;
    std::map<std::size_t, QImage>
        m_markImages; ///< By place in the frame, until those marks change.
};

} // namespace marblewise::picture

#include "app/zuma/track_bed.h"

#include <QPainter>

namespace marblewise::app {

TrackBed::TrackBed() {
    connect(this, &TrackBed::changed, this, [this] {
        const QRect pixels = m_track.bounds().adjusted(-2, 0, 2, 0).toAlignedRect();
        setPosition(pixels.topLeft());
        setSize(pixels.size());
        update();
    });
}

void TrackBed::paint(QPainter* painter) {
    const auto penOf = [](const QColor& ink, double width) {
        return QPen{ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    };
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(-position());
    // The fill covers the inner half of the rim, and any line within the outline.
    const QPainterPath bed = m_track.bed();
    painter->strokePath(bed, penOf(m_rim, 2.5));
    painter->fillPath(bed, m_fill);
    painter->strokePath(m_track.arrows(), penOf(m_arrows, 1.5));
    painter->fillPath(m_track.front(), m_front);
}

} // namespace marblewise::app

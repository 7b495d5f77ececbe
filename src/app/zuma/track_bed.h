#pragma once

#include "art/track.h"

#include <QQuickPaintedItem>

namespace marblewise::app {

/// Draws the shown lines of a track without its balls, and covers no more than they do.
class TrackBed : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::art::Track track MEMBER m_track NOTIFY changed)
    Q_PROPERTY(QColor fill MEMBER m_fill NOTIFY changed)
    Q_PROPERTY(QColor rim MEMBER m_rim NOTIFY changed)
    Q_PROPERTY(QColor arrows MEMBER m_arrows NOTIFY changed)
    Q_PROPERTY(QColor front MEMBER m_front NOTIFY changed)

public:
    TrackBed();
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    art::Track m_track;
    QColor m_fill;
    QColor m_rim;
    QColor m_arrows;
    QColor m_front;
};

} // namespace marblewise::app

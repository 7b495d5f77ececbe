#pragma once

#include "app/sort/sort_game.h"
#include "art/pour.h"

#include <QQuickPaintedItem>

namespace marblewise::app {

/// Draws art::Pour for the move that has just been made, and covers no more than that does.
class PourItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double time MEMBER m_time NOTIFY changed)
    Q_PROPERTY(QColor glass MEMBER m_glass NOTIFY changed)
    /// -1 while nothing pours.
    Q_PROPERTY(int fromTube MEMBER m_from NOTIFY movedOn)
    Q_PROPERTY(int toTube MEMBER m_to NOTIFY movedOn)

public:
    PourItem();
    void paint(QPainter* painter) override;

    Q_INVOKABLE void begin(marblewise::app::SortGame* game, const marblewise::art::Rack& rack,
                           QPointF held, bool hasSymbols);
    Q_INVOKABLE void end();

Q_SIGNALS:
    void changed();
    void movedOn();

private:
    std::optional<art::Pour> m_pour;
    double m_time = 0;
    QColor m_glass;
    int m_from = -1;
    int m_to = -1;
};

/// Draws one ball's burst around a point.
class BurstItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QPointF centre MEMBER m_centre NOTIFY changed)
    Q_PROPERTY(double ballSize MEMBER m_ballSize NOTIFY changed)
    Q_PROPERTY(QColor fill MEMBER m_fill NOTIFY changed)
    Q_PROPERTY(int wave MEMBER m_wave NOTIFY changed)
    Q_PROPERTY(double time MEMBER m_time NOTIFY changed)

public:
    BurstItem();
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QPointF m_centre;
    double m_ballSize = 0;
    QColor m_fill;
    int m_wave = 1;
    double m_time = 0;
};

} // namespace marblewise::app

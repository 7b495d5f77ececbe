#pragma once

#include "art/tube_art.h"
#include "sort/rules.h"

#include <QList>
#include <QObject>

namespace marblewise::art {

/// How many tubes stand in a row: as many as wanted, or for 0, as phone games have it.
int tubesPerRow(int tubes, int wanted = 0);

/// The number of tubes in each row. Rows that are `kept` stay, and further tubes join the last.
QList<int> rowsOf(int tubes, int wantedPerRow, QList<int> kept = {});

/// Where the tubes of a level stand: in centred rows, with room for arrows above and for the tubes'
/// numbers below. Tubes and slots count from 0, slots from the bottom.
class Rack {
    Q_GADGET
    Q_PROPERTY(double ballSize READ ballSize CONSTANT)
    Q_PROPERTY(int perRow MEMBER m_perRow CONSTANT)

public:
    Rack() = default;
    /// For a picture, from its top left corner.
    Rack(const sort::Position& level, const QList<int>& rows);
    Rack(const sort::Position& level, int wantedPerRow)
        : Rack{level, rowsOf(level.tubeCount(), wantedPerRow)} {}
    /// For the window: as large as fits, on whole pixels. An editor's tube may be overfull.
    Rack(const QList<int>& capacities, const QList<int>& sizes, sort::Rule rule,
         const QList<int>& rows, QRectF area);

    QSizeF size() const { return m_size; }
    /// All that it may draw on.
    QRectF area() const { return m_area; }
    double ballSize() const { return m_ball; }
    Q_INVOKABLE QRectF glass(int tube) const { return m_places.value(tube).glass; }
    Stretch stretch(int tube, int firstSlot, int count) const;
    Q_INVOKABLE QPointF centreOf(int tube, int slot) const {
        return stretch(tube, slot, 1).box.center();
    }
    /// Where a ball hovers above the tube.
    Q_INVOKABLE QPointF mouthOf(int tube) const;
    /// Where a ball comes out: at the mouth, or below the tube if it drains.
    Q_INVOKABLE QPointF exitOf(int tube) const;
    Q_INVOKABLE QPointF numberCentre(int tube) const;
    /// The corners of a way from exit to mouth that crosses no tube.
    QList<QPointF> route(sort::Move move) const;

    /// -1 where there is none.
    Q_INVOKABLE int tubeAt(QPointF at) const;
    Q_INVOKABLE int slotAt(int tube, QPointF at) const;

    bool operator==(const Rack&) const = default;

private:
    struct Place {
        QRectF glass;
        double rowTop = 0;

        bool operator==(const Place&) const = default;
    };

    void layOut(const QList<int>& capacities, const QList<int>& rows, const QList<int>& tallest,
                QPointF topLeft);

    double m_ball = 27;
    double m_wall = 2.5;
    double m_pitch = 46;
    bool m_drains = false;
    int m_perRow = 1;
    QList<Place> m_places;
    QSizeF m_size;
    QRectF m_area;
};

} // namespace marblewise::art

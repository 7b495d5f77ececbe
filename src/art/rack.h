#pragma once

#include "picture/sheet/shapes.h"
#include "sort/rules.h"

namespace marblewise::art {

/// Where the tubes of a level stand: in centred rows, each with a lane for arrows above it and the
/// tubes' numbers below. Tubes and slots count from 0, slots from the bottom.
class Rack {
public:
    Rack(const sort::Position& level, int wantedPerRow);

    QSizeF size() const { return m_size; }
    QRectF glass(int tube) const { return m_places[tube].glass; }
    Stretch stretch(int tube, int firstSlot, int count) const;
    QPointF numberCentre(int tube) const;

    /// The corners of a way from mouth to mouth that crosses no tube.
    QList<QPointF> route(sort::Move move) const;

private:
    struct Place {
        QRectF glass;
        int row;
        double lane;
    };

    std::vector<Place> m_places;
    QSizeF m_size;
};

} // namespace marblewise::art

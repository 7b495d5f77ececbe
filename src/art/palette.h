#pragma once

#include "puzzle/looks.h"

#include <QColor>

namespace marblewise::art {

/// How one colour's balls look, on screen and in exports.
struct BallStyle {
    QColor fill;
    QString symbol; ///< The colour's label.

    bool operator==(const BallStyle&) const = default;
};

BallStyle styleOf(Colour colour, const puzzle::Looks& looks = {});

/// Near black or white, whichever reads better on the fill.
QColor inkOn(const QColor& fill);

/// The opaque colour that lies a share of the way, 0 to 1, from one to the other.
QColor mix(const QColor& from, const QColor& to, float share);

inline QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace marblewise::art

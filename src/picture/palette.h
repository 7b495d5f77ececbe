#pragma once

#include "puzzle/looks.h"

#include <QColor>

namespace marblewise::picture {

/// How one colour's balls look, on screen and in exports.
struct BallStyle {
    QColor fill;
    QChar symbol;
};

BallStyle styleOf(Colour colour, const puzzle::Looks& looks = {});

/// Near black or white, whichever reads better on the fill.
QColor inkOn(const QColor& fill);

} // namespace marblewise::picture

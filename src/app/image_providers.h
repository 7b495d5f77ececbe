#pragma once

#include "puzzle/looks.h"

#include <QUrl>

class QQmlEngine;

namespace marblewise::app {

/// Lets QML show the balls that picture/ draws, and icons in any colour (image://icon/NAME/RRGGBB).
void installArt(QQmlEngine& engine);

QUrl artOf(Colour colour, const puzzle::Looks& looks);

} // namespace marblewise::app

#pragma once

#include "puzzle/puzzle.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// A colour on offer for a ball.
struct ColourChoice {
    Q_GADGET
    QML_VALUE_TYPE(colourChoice)
    Q_PROPERTY(QString symbol MEMBER symbol CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QUrl art MEMBER art CONSTANT)
    Q_PROPERTY(bool seen MEMBER isSeen CONSTANT)
    Q_PROPERTY(bool possible MEMBER isPossible CONSTANT)

public:
    QString symbol;
    QString label;
    QString name;
    QUrl art;
    bool isSeen = false;     ///< The level is known to have it.
    bool isPossible = false; ///< The counts allow it.
};

/// For the ball at this place of the opening: the level's own colours, and then the usual ones.
QList<ColourChoice> choicesFor(const puzzle::Puzzle& level, sort::Place place);

} // namespace marblewise::app

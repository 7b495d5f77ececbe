#pragma once

#include "puzzle/puzzle.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// A colour on offer for a hidden ball that has come into view.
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

/// The usual colours and the level's own, in an order that learning one does not change. Empty
/// unless a hidden ball is in view.
QList<ColourChoice> choicesFor(const puzzle::Puzzle& level, const sort::Position& now);

/// "Which colour appeared in tube 3?", or empty.
QString questionAbout(const sort::Position& now);

} // namespace marblewise::app

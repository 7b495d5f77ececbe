#pragma once

#include "puzzle/puzzle.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// A move for the board to point out. With no symbol, there is none.
struct MoveHighlight {
    Q_GADGET
    QML_VALUE_TYPE(moveHighlight)
    Q_PROPERTY(QString symbol MEMBER symbol CONSTANT)
    Q_PROPERTY(QUrl art MEMBER art CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)
    Q_PROPERTY(int fromHolder MEMBER fromHolder CONSTANT)
    Q_PROPERTY(int toHolder MEMBER toHolder CONSTANT)
    Q_PROPERTY(int toSlot MEMBER toSlot CONSTANT)

public:
    static MoveHighlight of(const puzzle::Position& position, const puzzle::Move& move,
                            const puzzle::Looks& looks);

    QString symbol;
    QUrl art;
    QString description;
    int fromHolder = -1;
    int toHolder = -1;
    int toSlot = -1;
    QString note; ///< For a player who copies it to a phone.
};

} // namespace marblewise::app

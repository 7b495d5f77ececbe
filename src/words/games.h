#pragma once

#include "puzzle/puzzle.h"

#include <QCoreApplication>

namespace marblewise::words {

/// What differs between the games as words.
struct GameWords {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString levels MEMBER levels CONSTANT)
    Q_PROPERTY(QString newPuzzle MEMBER newPuzzle CONSTANT)
    Q_PROPERTY(QString size MEMBER size CONSTANT)
    Q_PROPERTY(QString spare MEMBER spare CONSTANT)
    Q_DECLARE_TR_FUNCTIONS(GameWords)

public:
    static GameWords of(puzzle::Game game);

    QString name;
    QString levels;
    QString newPuzzle;
    QString size; ///< With `spare`, the names of puzzle::Sizes.
    QString spare;
    QString question;
    QString settledOpening; ///< Heads the position before move 1, if that is not the opening.
};

} // namespace marblewise::words

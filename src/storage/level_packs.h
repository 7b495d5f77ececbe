#pragma once

#include "puzzle/puzzle.h"

#include <QString>

namespace marblewise::storage {

struct NamedLevel {
    QString id;   ///< Such as "zuma-07". Progress is saved under it.
    QString pack; ///< Its name for people.
    QString name;
    QString lesson; ///< One line. May be empty.
    puzzle::Puzzle puzzle;
    int par = 0; ///< The fewest moves.
};

/// Pack after pack, each with its easiest first, in the language of the moment.
std::vector<NamedLevel> levelsOf(puzzle::Game game);

/// For a win: 3 at par, 2 within a quarter more (rounded up), or else 1.
int starsFor(int moves, int par);

} // namespace marblewise::storage

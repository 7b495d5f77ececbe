#pragma once

#include "base/result.h"
#include "search/outcome.h"
#include "support/sort_oracle.h"
#include "support/zuma_oracle.h"

#include <QFile>

/// Puzzles of either game with their answers, and whether a solver's outcome agrees.
namespace marblewise::known {

using sort::oracle::fewestMoves;
using sort::oracle::wins;
using zuma::oracle::fewestMoves;
using zuma::oracle::wins;

template <class Position>
struct Case {
    Position position;
    int answer; ///< -1 if unsolvable.
};

/// From a table in tests/data. `parse` takes the notation after the name of the game.
template <class Position>
std::vector<Case<Position>> casesIn(const QString& table,
                                    Result<Position> (*parse)(std::string_view)) {
    QFile file{QStringLiteral(MARBLEWISE_TEST_DATA "/") + table + ".tsv"};
    std::vector<Case<Position>> cases;
    if (file.open(QIODevice::ReadOnly)) {
        for (const QByteArray& line : file.readAll().trimmed().split('\n').mid(1)) {
            const auto fields = line.sliced(line.indexOf(':') + 1).split('\t');
            cases.push_back({*parse(fields[0].toStdString()), fields[1].toInt()});
        }
    }
    return cases;
}

template <class Position>
Case<Position> solvedPlainly(const Position& position) {
    return {position, fewestMoves(position).value_or(-1)};
}

template <class Move, class Position>
Case<Position> caseOf(const Position& position, const search::Outcome<Move>& proved) {
    return {position, proved.hasSolution() ? proved.length() : -1};
}

template <class Move, class Position>
bool isRight(const search::Outcome<Move>& outcome, const Case<Position>& known) {
    if (known.answer < 0) {
        return outcome.status == search::Status::Unsolvable;
    }
    return outcome.status == search::Status::Optimal && outcome.length() == known.answer &&
           outcome.lowerBound == known.answer && wins(known.position, outcome.moves);
}

/// Whether all that an unfinished search claims is true.
template <class Move, class Position>
bool isSound(const search::Outcome<Move>& outcome, const Case<Position>& known) {
    if (outcome.isProved()) {
        return isRight(outcome, known);
    }
    return (known.answer < 0 || outcome.lowerBound <= known.answer) &&
           (outcome.hasSolution() ? wins(known.position, outcome.moves) : outcome.moves.empty());
}

} // namespace marblewise::known

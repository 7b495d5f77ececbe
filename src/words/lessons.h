#pragma once

#include "study/all_solutions.h"
#include "study/comparison.h"

#include <QStringList>

namespace marblewise::words {

/// "Breadth-first"
QString nameOf(study::Method method);

/// "2 moves", "no solution", or the limit that it reached.
QString answerOf(const study::Run& run);

/// "right" or "wrong". Empty if that is not known.
QString gradeOf(const study::Comparison& comparison, const study::Run& run);

/// With the digits grouped as the language has it.
QString largeNumber(std::uint64_t number);

/// The comparison as lines of a table with a heading, for a fixed-width font.
QStringList tableOf(const study::Comparison& comparison);

/// Whether A*'s estimate is ever too high along the solution. Empty if there is no solution.
QString describe(const std::vector<study::Waypoint>& waypoints);

/// "2 shortest solutions", or how many there are at least and why no more is known.
QString describe(const study::AllSolutions& all);

/// "W@1 B@6"
QString notationOf(std::span<const puzzle::Move> moves);

/// The same, and then what is special about each move: "(move 1: splits a pair)".
QString describeLine(const puzzle::Position& opening, const puzzle::Moves& moves);

QString whyNotWithHiddenBalls();
QString tooManyExercises();

/// Pads the cells so that they stand in columns. Those from `firstNumber` on are set to the right.
QStringList inColumns(const QList<QStringList>& rows, qsizetype firstNumber);

} // namespace marblewise::words

#pragma once

#include "study/all_solutions.h"
#include "study/comparison.h"
#include "study/search_tree.h"

#include <QStringList>

namespace marblewise::words {

/// "Breadth-first"
QString nameOf(study::Method method);

/// "2 moves", "no solution", or the limit that it reached.
QString answerOf(const study::Run& run);

/// "right" or "wrong". Empty if that is not known.
QString gradeOf(std::optional<bool> isRight);

/// With the digits grouped as the language has it.
QString largeNumber(std::uint64_t number);

/// The comparison as lines of a table with a heading, for a fixed-width font.
QStringList tableOf(const study::Comparison& comparison);

/// Whether the run's estimates are ever too high. It must have some.
QString describeEstimates(const study::Run& run);
/// That for each A*, after its name.
QStringList describeEstimates(const study::Comparison& comparison);

/// "g 1 + h 3 = f 4", or "g 1" where the search made no estimate.
QString costsOf(const study::SearchTree& tree, int node);

/// What the step does, and after the last what became of the search.
QString describe(const study::SearchTree& tree, const study::Moment& moment);

/// "Queue: 13 with g 1, 76 with g 2"
QString describeQueue(const study::SearchTree& tree, const study::Moment& moment);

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

#pragma once

#include "paste/lists.h"

/// Zuma's strings of balls among tokens.
namespace marblewise::paste {

/// What the name at `at` is given, in a form for zumaEntry: the balls of one row or hand, or those
/// of several cases, as in `boards = ["RRB", "GG"]`. With `isColumn`, any list is the latter.
std::optional<Parsed<Cells>> namedBalls(const Tokens& tokens, int at, bool isColumn);

/// Two strings from `at` on, as in a call, a tuple or a judge's test case; or a row that lacks one.
std::optional<Parsed<Cells>> unnamedPair(const Tokens& tokens, int at);

/// Whether more is done to the strings from `begin` to `end`, as by `+ rest` or `* 2`.
bool isInExpression(const Tokens& tokens, int begin, int end);

/// The answer that an assertion or a tuple around those strings expects.
std::optional<int> answerAround(const Tokens& tokens, int begin, int end);

/// The answer in a comment such as "2", "=> 2" or "expected: 2".
std::optional<int> answerInComment(std::string_view comment);

} // namespace marblewise::paste

#pragma once

#include "paste/lists.h"

/// Zuma's strings of balls among tokens.
namespace marblewise::paste {

/// Whether more is done to the string or strings from `begin` to `end`, as by `+ rest` or `* 2`.
bool isInExpression(const Tokens& tokens, int begin, int end);

/// The balls that the name at `at` is given, if it is given any, in a form for zumaEntry.
std::optional<Parsed<std::string>> namedBalls(const Tokens& tokens, int at);

/// The rows or the hands of several cases, as in `boards = ["RRB", "GG"]`, with the name at `at`.
std::optional<Parsed<Cells>> namedColumn(const Tokens& tokens, int at);

struct ZumaPair {
    std::string_view row;
    std::optional<std::string> hand;
    std::optional<int> expected;
    bool isInExpression = false;
};

/// Two strings from `at` on, as in a call, a tuple or a judge's test case, with the answer that an
/// assertion around them expects.
std::optional<Parsed<ZumaPair>> unnamedPair(const Tokens& tokens, int at);

/// The answer that follows a call or a pair, on its line.
std::optional<int> answerAfter(const Tokens& tokens, int end);

/// The answer in a comment such as "2", "=> 2" or "expected: 2".
std::optional<int> answerInComment(std::string_view comment);

} // namespace marblewise::paste

#pragma once

#include "paste/drafts.h"
#include "paste/tokens.h"

/// Values and lists of them, as JSON and programming languages write them.
namespace marblewise::paste {

/// Something read from tokens, and the place after it.
template <class Content>
struct Parsed {
    Content value;
    int end;
};

/// A word, a string, or a list, an object or a call with its items.
struct Value {
    std::string_view label; ///< Its key.
    std::string text;       ///< Of a list, the words before it, such as `new Tube`.
    bool isList = false;
    bool isCall = false; ///< In round brackets.
    std::vector<Value> items;
    int line = 0;
};

/// Nothing for an expression, or for what is larger or deeper than any level.
std::optional<Parsed<Value>> valueAt(const Tokens& tokens, int at, int depth = 0);

/// Its plain values at any depth, with the keys that are numbers.
void addLeaves(const Value& value, Cells& leaves);

} // namespace marblewise::paste

#pragma once

#include "paste/drafts.h"
#include "paste/tokens.h"

/// Bracketed lists, as JSON and programming languages write them.
namespace marblewise::paste {

/// Something read from tokens, and the place after it.
template <class Value>
struct Parsed {
    Value value;
    int end;
};

/// The place of the bracket that follows any `new int[]`, `vec!` or `List.of` at `at`.
std::optional<int> openingBracket(const Tokens& tokens, int at);

/// A list of plain values.
std::optional<Parsed<Cells>> flatList(const Tokens& tokens, int at);

/// A list of lists. If it is `named` as tubes, its items may also be strings or objects.
std::optional<Parsed<LevelDraft>> tubeList(const Tokens& tokens, int at, bool named);

/// Whether the rows are Zuma cases, such as ("RRBB", "RB", 2), rather than tubes.
bool holdZumaCases(std::span<const Cells> rows);

} // namespace marblewise::paste

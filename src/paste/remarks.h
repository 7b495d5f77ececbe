#pragma once

#include "paste/drafts.h"

/// What titles, comments and prose say about the puzzles beside them.
namespace marblewise::paste {

using TextLines = std::span<const std::string_view>;

/// Which game a text names, and which rule and order its words make the likeliest.
Context contextOf(std::string_view text, const ReadOptions& options, const std::stop_token& stop);

/// In "tubes go from top to bottom", "topFirst false" or "the last ball is the top".
std::optional<Order> orderIn(std::string_view statement);

/// Takes a name, a par, a rule and an order from the lines in and around the entry, but from none
/// up to `lineBefore`, where the last one ended.
void takeRemarks(Entry& entry, TextLines lines, int lineBefore);

} // namespace marblewise::paste

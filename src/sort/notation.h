#pragma once

#include "base/result.h"
#include "sort/rules.h"

#include <string>
#include <string_view>

namespace marblewise::sort {

inline constexpr std::string_view kPrefix = "sort:";

/// Reads "RULE+GOAL:CAPACITY:TUBES", the notation after its prefix, and refuses an invalid level.
Result<Position> parsePosition(std::string_view text);

/// The same, but takes overfull tubes and counts that are off, for an editor to mend.
Result<Position> parseDraft(std::string_view text);

Result<Rule> parseRule(std::string_view text);

/// "unmixed" or "gathered".
Result<Goal> parseGoal(std::string_view text);

/// Such as "only.R".
std::optional<Mark> parseMark(std::string_view text);

/// Reads "1-4", or "1-4x2" for a move that carries no more than two balls.
Result<Move> parseMove(std::string_view text);

std::string notationOf(const Position& position);
std::string notationOf(Move move);
std::string notationOf(Rule rule);
/// "+fixed+only.R"
std::string notationOf(const Marks& marks);

} // namespace marblewise::sort

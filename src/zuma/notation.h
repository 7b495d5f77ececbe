#pragma once

#include "base/result.h"
#include "zuma/rules.h"

#include <string>
#include <string_view>

namespace marblewise::zuma {

inline constexpr std::string_view kPrefix = "zuma:";

/// Reads "ROW/HAND", the notation after its prefix.
Result<Position> parsePosition(std::string_view text);
Result<Position> parsePosition(std::string_view row, std::string_view hand);

/// Reads "R@2".
Result<Move> parseMove(std::string_view text);

std::string notationOf(const Position& position);
std::string notationOf(Move move);
/// The part after the slash.
std::string notationOfHand(const Position& position);

} // namespace marblewise::zuma

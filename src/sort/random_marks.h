#pragma once

#include "base/random.h"
#include "sort/rules.h"

namespace marblewise::sort {

/// The marks that the generator places: all but the spare, which is help and no obstacle.
inline constexpr std::span kGeneratedMarks =
    std::span{kMarkKinds}.first<static_cast<std::size_t>(Mark::Kind::Spare)>();

/// How many tubes get each of those.
using MarkCounts = std::array<int, kGeneratedMarks.size()>;

/// Whether the generator puts the mark on a tube of the deal. The others get a tube of their own.
bool coversBalls(Mark::Kind kind);

/// A dealt plain level, made special. It may have no solution. With no marks and the usual goal,
/// it stays as it is and no random number is drawn.
Position withRandomMarks(Position deal, const MarkCounts& counts, Goal goal, Random& random);

} // namespace marblewise::sort

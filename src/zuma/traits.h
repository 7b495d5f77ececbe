#pragma once

#include "search/budget.h"
#include "zuma/rules.h"

namespace marblewise::zuma {

inline constexpr int kUnsolvable = -1;

/// What a puzzle can teach a player, or catch in a program. Each holds for the puzzle itself,
/// whichever shortest solution is looked at.
enum class Trait {
    SpareBalls,    ///< A shortest solution leaves balls in hand.
    Cascade,       ///< Every shortest solution has a cascade.
    GroupOfFour,   ///< In every shortest solution, four balls vanish as one group.
    Patience,      ///< A group can go at once, but no shortest solution starts so.
    Split,         ///< A shortest solution splits a pair; none keeps each ball by its own colour.
    Spacer,        ///< Every shortest solution uses a colour that the row lacks.
    Overestimate,  ///< A* with Shortcut::PairHeuristic gives too many moves.
    TooFewBalls,   ///< Unsolvable: row and hand hold under three balls of one of the row's colours.
    NoWinningOrder ///< Unsolvable, although every colour has balls enough.
};

/// Whether row and hand hold under three balls of one of the row's colours.
bool hasTooFewBalls(const Position& position);

/// False unless proved within the budget. `answer` is the fewest moves, or kUnsolvable.
bool hasTrait(Trait trait, const Position& position, int answer, search::Budget& budget);

/// The fewest moves or kUnsolvable, or nothing if the budget does not stretch to a proof.
std::optional<int> provedAnswer(const Position& position, search::Budget& budget);

} // namespace marblewise::zuma

#pragma once

#include "base/colour.h"
#include "base/problem.h"

#include <optional>
#include <vector>

namespace marblewise::zuma {

inline constexpr int kMaxRow = 500;
inline constexpr int kMaxHand = 200;
inline constexpr int kGroupSize = 3; ///< This many neighbours of one colour vanish.

struct Position {
    Balls row;
    Balls hand;
    /// The hand `*`, with any number of every colour. `hand` is then empty.
    bool hasAnyBall = false;

    bool operator==(const Position&) const = default;
};

struct Move {
    Colour colour;
    int gap; ///< The number of balls to its left.

    bool operator==(const Move&) const = default;
};

struct Group {
    int first;
    int count;

    bool operator==(const Group&) const = default;
};

/// Groups that vanish at once. Only an opening row can have more than one.
struct Wave {
    Balls row; ///< As it stands before they go.
    std::vector<Group> groups;
};

/// Where a move, or the opening row, ends up, and what vanished on the way.
struct Step {
    std::vector<Wave> waves;
    Position after;
};

/// Every colour: those of the row, and then the others in the order in which a player would try
/// them.
Balls everyColour(const Balls& row);
/// The hand, or for `*` a ball of each colour of the row and one of another.
Balls offeredHand(const Position& position);

std::vector<Group> groupsIn(const Balls& row);

/// Lets the groups that the row already holds vanish, wave after wave.
Step settle(Position position);

/// The position before move 1.
Position startOf(const Position& opening);

std::optional<Problem> whyIllegal(const Position& position, Move move);
inline std::optional<Problem> whyAgainstTheRule(const Position& position, Move move) {
    return whyIllegal(position, move);
}

/// The move must be legal.
Step play(const Position& position, Move move);
/// The same in place, with no record of the waves. The row must hold no group.
void advance(Position& position, Move move);

bool isWon(const Position& position);
bool hasMoves(const Position& position);

/// Whether the same moves are left in both: the order of the hand does not matter.
bool isEquivalent(const Position& one, const Position& other);

/// What makes this no puzzle that Marblewise takes.
std::optional<Problem> whyInvalid(const Position& opening);

/// What the user may not expect of a valid puzzle.
std::vector<Problem> warningsAbout(const Position& opening);

} // namespace marblewise::zuma

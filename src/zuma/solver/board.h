#pragma once

#include "zuma/rules.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace marblewise::zuma {

/// A colour inside the solver: a puzzle's colours are numbered from 0.
using Hue = std::uint8_t;
inline constexpr int kMaxHues = 64;

/// A number for each hue.
using Counts = std::array<std::int16_t, kMaxHues>;

/// More moves than any hand holds.
inline constexpr int kNever = 1000;

/// As many balls of one hue as any shortest parse can use.
inline constexpr int kAmple = kMaxRow;
inline constexpr int kSpareHues = 2;

struct Insertion {
    Hue hue;
    int gap;
};

using Line = std::vector<Insertion>;

/// The fewest further balls of a colour that let this many vanish. Balls vanish in threes and
/// fours, and every number from 6 on is a sum of those.
constexpr int ballsMissing(int count) {
    constexpr std::array kMissing{0, 2, 1, 0, 0, 1, 0};
    return kMissing[std::min<std::size_t>(count, kMissing.size() - 1)];
}

/// The solver's own position: always settled, and quick to play on.
struct Board {
    std::vector<Hue> row;
    Counts hand{};
    int hues = 0;
    /// An anchored row is the inside of one group: its two end balls must vanish last, together.
    bool anchored = false;
    /// The unsafe shortcut: a ball may go in only beside its own colour.
    bool ownColourOnly = false;
    /// The hand never runs out. Its last two hues are then ones that no ball has had yet, and stand
    /// for all such: see docs/zuma-solver.md.
    bool hasAnyBall = false;

    int size() const { return static_cast<int>(row.size()); }
    int handSize() const;
    int firstGap() const { return anchored ? 1 : 0; }
    int lastGap() const { return size() - firstGap(); }

    /// Whether this is a move, and not the same as putting the ball one gap earlier.
    bool offers(Insertion move) const {
        const bool followsOwn = move.gap > 0 && row[move.gap - 1] == move.hue;
        const bool precedesOwn = move.gap < size() && row[move.gap] == move.hue;
        return hand[move.hue] > 0 &&
               (followsOwn ? move.gap == firstGap() : precedesOwn || !ownColourOnly);
    }

    /// Plays a ball of the hand. False if that takes an anchor too early.
    bool play(Insertion move);

    /// Whether the hand holds the balls for all these moves.
    bool affords(const Line& moves) const;

    Counts countsInRow() const;

    /// A lower bound from counting each colour, or kNever.
    int countBound() const;

    /// 2 for each single and 1 for each pair: the moves to clear the row run by run. No bound.
    int pairEstimate() const;
};

} // namespace marblewise::zuma

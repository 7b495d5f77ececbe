#pragma once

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

struct Insertion {
    Hue hue;
    int gap;
};

using Line = std::vector<Insertion>;

/// The solver's own position: always settled, and quick to play on.
struct Board {
    std::vector<Hue> row;
    Counts hand{};
    int hues = 0;
    /// An anchored row is the inside of one group: its two end balls must vanish last, together.
    bool anchored = false;

    int size() const { return static_cast<int>(row.size()); }
    int handSize() const;
    int firstGap() const { return anchored ? 1 : 0; }
    int lastGap() const { return size() - firstGap(); }

    /// Plays a ball of the hand. False if that takes an anchor too early.
    bool play(Insertion move);

    /// Whether the hand holds the balls for all these moves.
    bool affords(const Line& moves) const;

    /// A lower bound from counting each colour, or kNever.
    int countBound() const;
};

} // namespace marblewise::zuma

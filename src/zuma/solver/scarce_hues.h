#pragma once

#include "zuma/solver/hand_fronts.h"

namespace marblewise::zuma {

/// Refutes a hand by the balls of a few hues alone, taking in one hue after another, the scarcest
/// first. See "Scarce colours" in docs/zuma-solver.md.
class ScarceHues {
public:
    ScarceHues(const Board& board, search::Budget& budget);

    /// Goes on until it has spent about so many nodes in all. True if the board has no win.
    bool refutesWithin(std::uint64_t nodes);

private:
    bool takeInNextHue();

    const Board& m_board;
    search::Budget& m_budget;
    std::vector<Hue> m_waiting; ///< The scarcest last.
    HueSet m_hues;
    Board m_part; ///< The row and the hand of those hues.
    SpanTable m_table;
    int m_width = 0; ///< For the next search, or 0 if the part is known to have a parse.
    std::uint64_t m_nodes = 0;
};

} // namespace marblewise::zuma

#pragma once

#include "zuma/solver/board.h"

namespace marblewise::zuma {

/// Follows a sequence of trees from right to left, to see whether it is a sure deadlock: full
/// groups of one hue, parted by trees of the hue of the full group around them all. A group is full
/// if it needs no topping up. Such a gap costs a move that its parse does not show.
class GapShape {
public:
    /// A shape that can no longer become a sure deadlock.
    GapShape() = default;

    static GapShape ofNothing() { return {Phase::Nothing, 0, 0}; }
    static GapShape ofFullGroup(Hue hue) { return {Phase::One, hue, 0}; }

    /// This sequence with one more tree on its left.
    GapShape after(GapShape tree, Hue hue) const {
        switch (m_phase) {
        case Phase::Nothing:
            return tree;
        case Phase::One:
            return {Phase::Even, m_full, hue};
        case Phase::Even:
            return tree == ofFullGroup(m_full) ? GapShape{Phase::Odd, m_full, m_parting}
                                               : GapShape{};
        case Phase::Odd:
            return hue == m_parting ? GapShape{Phase::Even, m_full, m_parting} : GapShape{};
        case Phase::Harmless:
            break;
        }
        return {};
    }

    bool deadlocksInFullGroup(Hue hue) const { return m_phase == Phase::Odd && m_parting == hue; }
    bool isNoWorseThan(GapShape other) const {
        return m_phase == Phase::Harmless || *this == other;
    }

    auto operator<=>(const GapShape&) const = default;

private:
    enum class Phase : std::uint8_t { Harmless, Nothing, One, Even, Odd };

    GapShape(Phase stage, Hue full, Hue parting)
        : m_phase{stage}, m_full{full}, m_parting{parting} {}

    Phase m_phase = Phase::Harmless;
    Hue m_full = 0;
    Hue m_parting = 0;
};

} // namespace marblewise::zuma

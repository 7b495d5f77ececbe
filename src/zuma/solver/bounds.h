#pragma once

#include "zuma/solver/board.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace marblewise::zuma {

/// What is known about one board: the shortest win so far, and a proved lower bound.
class Bounds {
public:
    using Listener = std::function<void(const Bounds&)>;

    explicit Bounds(const Board& board, Listener listener = {})
        : m_maxMoves{board.handSize()}, m_listener{std::move(listener)} {}

    const std::optional<Line>& win() const { return m_win; }
    int lowerBound() const { return m_lowerBound; }

    /// The longest win that would improve on what is known.
    int maxMoves() const { return m_maxMoves; }

    /// Whether the win is proved the shortest, or it is proved that there is none.
    bool isSettled() const { return m_lowerBound > m_maxMoves; }

    /// Makes longer wins of no interest.
    void limitMoves(int moves) { m_maxMoves = std::min(m_maxMoves, moves); }

    /// No win within maxMoves() is shorter than this.
    void raiseLowerBound(int moves) {
        moves = std::min(moves, m_maxMoves + 1);
        if (moves > m_lowerBound) {
            m_lowerBound = moves;
            tell();
        }
    }

    void offerWin(Line moves) {
        if (std::ssize(moves) <= m_maxMoves) {
            m_maxMoves = static_cast<int>(moves.size()) - 1;
            m_win = std::move(moves);
            tell();
        }
    }

private:
    void tell() const {
        if (m_listener) {
            m_listener(*this);
        }
    }

    std::optional<Line> m_win;
    int m_lowerBound = 0;
    int m_maxMoves;
    Listener m_listener;
};

} // namespace marblewise::zuma

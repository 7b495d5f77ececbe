#pragma once

#include "zuma/solver/hand_fronts.h"

#include <functional>

namespace marblewise::zuma {

/// The fewest moves of any parse that the hand can pay for: a lower bound on the moves of a win.
/// One object serves many boards in turn, and keeps only its memory between them.
class SpanBound {
public:
    /// Hears of a lower bound on the way, and of any parse that fits but may not be the shortest.
    using Observer = std::function<void(int lowerBound, const Parse* fitting)>;

    struct Query {
        int maxMoves = kNever; ///< Past this, the exact bound is of no interest.
        std::span<const Floor> floors;
        Observer observer;
    };

    explicit SpanBound(search::Budget& budget) : m_budget{budget}, m_table{budget} {}

    /// The bound, or kNever. It may be lower, but is still sound, if it is above maxMoves or the
    /// budget ran out. The row must not be empty.
    int estimate(const Board& board, const Query& query);

    /// A parse that meets the last estimate, or null if there is none within maxMoves.
    const Parse* parse() const { return m_lower == m_upper && m_hasBest ? &m_best : nullptr; }

private:
    bool isOpen() const { return m_lower < m_upper && !m_budget.exhausted(); }
    void raiseLower(int moves, const Query& query);
    void takeCandidate(int moves, const Query& query);
    bool noticeDeadlock();
    void watchOverspent(const Board& board);
    void tryPrices(const Board& board, PriceSearch& pricing, const Query& query);
    void squeezeIntoHand(const Board& board, PriceSearch& pricing, const Query& query);
    void tryFronts(const Board& board, PriceSearch& pricing, const Query& query);

    search::Budget& m_budget;
    SpanTable m_table;
    Parse m_candidate;
    Parse m_best;
    bool m_hasBest = false;
    int m_lower = 0;
    int m_upper = 0; ///< The moves of m_best, or else the first number that is of no interest.
    HueSet m_watched;
    bool m_countsDeadlocks = false;
};

} // namespace marblewise::zuma

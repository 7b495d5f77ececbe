#pragma once

#include "search/budget.h"
#include "sort/solver/solver.h"
#include "sort/solver/space.h"

namespace marblewise::sort {

/// What the searches of one level know: the shortest solution so far, and a proved lower bound.
class Bounds {
public:
    /// Far more moves than any search for the shortest solution gets to.
    static constexpr int kAnyLength = 16'000;

    Bounds(Rule rule, const search::Budget& budget, search::Progress<Move> progress = {})
        : m_rule{rule}, m_budget{budget}, m_progress{std::move(progress)} {}

    bool hasSolution() const { return m_outcome.hasSolution(); }
    bool isSettled() const { return m_outcome.isProved(); }

    int lowerBound() const { return m_outcome.lowerBound; }

    /// The longest solution that would improve on what is known.
    int maxMoves() const { return hasSolution() ? m_outcome.length() - 1 : kAnyLength; }

    void offer(const Pours& solution);
    /// A copy for another thread, which reports no progress. takeSolutionOf brings its result back.
    Bounds silentCopy() const;
    void takeSolutionOf(const Bounds& copy) {
        if (copy.hasSolution()) {
            offerMoves(copy.m_outcome.moves);
        }
    }
    void raiseLowerBound(int moves);

    /// It is proved that there is no solution of maxMoves() or fewer.
    void settle();

    Outcome outcome() const;

private:
    void offerMoves(std::vector<Move> moves);
    void tell();

    Rule m_rule;
    const search::Budget& m_budget;
    search::Progress<Move> m_progress;
    Outcome m_outcome;
};

} // namespace marblewise::sort

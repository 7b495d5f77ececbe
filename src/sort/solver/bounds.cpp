#include "sort/solver/bounds.h"

#include <algorithm>

namespace marblewise::sort {

using search::Status;

void Bounds::offer(const Pours& solution) {
    std::vector<Move> moves;
    moves.reserve(solution.size());
    for (const Pour& pour : solution) {
        moves.insert(moves.end(), m_rule == Rule::Ball ? pour.count : 1, {pour.from, pour.to});
    }
    offerMoves(std::move(moves));
}

Bounds Bounds::silentCopy() const {
    Bounds copy{m_rule, m_budget};
    copy.m_outcome = m_outcome;
    return copy;
}

void Bounds::offerMoves(std::vector<Move> moves) {
    if (!hasSolution() || moves.size() < m_outcome.moves.size()) {
        m_outcome.moves = std::move(moves);
        m_outcome.status = Status::BestFound;
        tell();
    }
}

void Bounds::raiseLowerBound(int moves) {
    moves = std::min(moves, maxMoves() + 1);
    if (moves > m_outcome.lowerBound) {
        m_outcome.lowerBound = moves;
        tell();
    }
}

void Bounds::settle() {
    if (hasSolution()) {
        raiseLowerBound(m_outcome.length());
    } else {
        m_outcome = {.status = Status::Unsolvable};
    }
}

Outcome Bounds::outcome() const {
    Outcome outcome = m_outcome;
    outcome.nodes = m_budget.nodes();
    outcome.interruption = isSettled() ? search::Interruption::None : m_budget.interruption();
    return outcome;
}

void Bounds::tell() {
    if (hasSolution() && m_outcome.lowerBound == m_outcome.length()) {
        m_outcome.status = Status::Optimal;
    }
    if (m_progress) {
        m_outcome.nodes = m_budget.nodes();
        m_progress(m_outcome);
    }
}

} // namespace marblewise::sort

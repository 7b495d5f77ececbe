#include "zuma/solver/scarce_hues.h"

namespace marblewise::zuma {
namespace {

constexpr int kFirstBeamWidth = 4;

/// For each hue, the balls that clear its runs one by one.
Counts plainNeedsOf(const Board& board) {
    Counts needs{};
    for (int at = 0; at < board.size(); ++at) {
        const bool endsPair = at > 0 && board.row[at - 1] == board.row[at];
        needs[board.row[at]] += endsPair ? -1 : 2;
    }
    return needs;
}

} // namespace

ScarceHues::ScarceHues(const Board& board, search::Budget& budget)
    : m_board{board}, m_budget{budget}, m_part{.hues = board.hues}, m_table{budget} {
    const Counts needs = plainNeedsOf(board);
    for (int hue = 0; hue < board.hues; ++hue) {
        if (board.hand[hue] < needs[hue]) {
            m_waiting.push_back(static_cast<Hue>(hue));
        }
    }
    std::ranges::stable_sort(m_waiting, [&](Hue one, Hue other) {
        return board.hand[one] * needs[other] > board.hand[other] * needs[one];
    });
}

bool ScarceHues::refutesWithin(std::uint64_t nodes) {
    Parse parse;
    while (m_nodes < nodes) {
        const std::uint64_t before = m_budget.nodes();
        if (m_width == 0 && !takeInNextHue()) {
            return false;
        }
        const FrontAnswer answer = searchFronts(
            m_table, m_part, {m_part.handSize(), m_hues, m_width, {}, false}, m_budget, parse);
        if (m_budget.exhausted()) {
            return false;
        }
        if (answer.moves == kNever && answer.isComplete) {
            return true;
        }
        m_width = answer.moves == kNever ? 4 * m_width : 0;
        m_nodes += m_budget.nodes() - before;
    }
    return false;
}

bool ScarceHues::takeInNextHue() {
    if (m_waiting.empty()) {
        return false;
    }
    const Hue hue = m_waiting.back();
    m_waiting.pop_back();
    m_hues.set(hue);
    m_part.hand[hue] = m_board.hand[hue];
    m_part.row = m_board.row;
    std::erase_if(m_part.row, [&](Hue ball) { return !m_hues[ball]; });
    m_width = kFirstBeamWidth;
    return m_table.layOut(m_part, SpanTable::Slots::LeftOut) && m_table.fill({});
}

} // namespace marblewise::zuma

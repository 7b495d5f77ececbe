#include "sort/solver/spaces/tube_table.h"

#include "sort/counts.h"

#include <algorithm>

namespace marblewise::sort {

TubeTable::TubeTable(const Position& level) : m_level{level}, m_colours{talliesOf(level)} {
    std::ranges::transform(level.tubes, m_opening.begin(),
                           [this](const Tube& tube) { return cellOf(tube); });
    // Fewer than 2^16: each tube of the opening has at most 16 × 16 states, and each of the 4 × 16
    // kinds that take any colour at most 62 for each of its slots.
    for (std::size_t cell = 1; cell < m_entries.size(); ++cell) {
        tryRulesOn(static_cast<Cell>(cell));
    }
}

int TubeTable::numberOf(Colour colour) const {
    return static_cast<int>(std::ranges::find(m_colours, colour, &Tally::colour) -
                            m_colours.begin());
}

Cell TubeTable::with(Cell cell, int colour, int count) const {
    for (; count > 0; --count) {
        const Entry& entry = m_entries[cell];
        cell = m_withOne[entry.firstWithOne + std::popcount(entry.takes & (bit(colour) - 1))];
    }
    return cell;
}

Cell TubeTable::without(Cell cell, int count) const {
    for (; count > 0; --count) {
        cell = m_entries[cell].withoutOne;
    }
    return cell;
}

Cell TubeTable::cellOf(const Tube& tube) {
    const auto [known, isNew] = m_cells.try_emplace(tube, static_cast<Cell>(m_entries.size()));
    if (isNew) {
        m_entries.push_back({tube});
    }
    return known->second;
}

void TubeTable::tryRulesOn(Cell cell) {
    Entry entry = m_entries[cell];
    const Tube& tube = entry.tube;
    const Rule rule = m_level.rule;
    if (isClosed(tube.marks)) {
        Tube open = tube;
        std::erase_if(open.marks, [](Mark mark) { return infoOf(mark.kind).closes; });
        entry.opened = cellOf(open);
    }
    entry.lifted = liftedFrom(tube, rule);
    if (entry.lifted > 0) {
        entry.leaving = numberOf(tube.leavingBall(rule));
        Tube rest = tube;
        rest.balls.erase(rule == Rule::Drain ? rest.balls.begin() : rest.balls.end() - 1);
        entry.withoutOne = cellOf(rest);
    }
    entry.firstWithOne = static_cast<std::uint32_t>(m_withOne.size());
    for (const auto [colour, count] : m_colours) {
        const bool fits = tube.balls.empty() || (tube.balls.back() == colour && tube.room() > 0);
        if (fits && tube.topRun() < count && !whyNotTake(tube.marks, colour)) {
            entry.takes |= bit(numberOf(colour));
            Tube more = tube;
            more.balls.push_back(colour);
            m_withOne.push_back(cellOf(more));
        }
    }
    m_entries[cell] = std::move(entry);
}

} // namespace marblewise::sort

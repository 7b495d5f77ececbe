#include "sort/solver/dig_space.h"

#include <algorithm>
#include <tuple>

namespace marblewise::sort {

void DigSpace::expand(const Cells& cells, Notes /*notes*/, int limit,
                      std::vector<Child>& children) {
    prepare(cells);
    if (mixedTubes() == 0) {
        m_ending.expand(cells, {1}, limit, children);
        return;
    }
    const auto isSorted = [this](Cell cell) { return m_catalogue[cell].isSorted(); };
    for (const int from : MembersOf{mixedTubes()}) {
        if (Child child{cells, m_survey.hash(), 0, 1}; dig(child, from)) {
            child.bound = std::ranges::all_of(child.cells, isSorted) ? 0 : 1;
            children.push_back(child);
        }
    }
}

Pours DigSpace::poursAlong(std::span<const Cells> path) {
    Pours pours;
    for (; path.size() > 1; path = path.subspan(1)) {
        prepare(path[0]);
        if (mixedTubes() == 0) {
            break;
        }
        for (const int from : MembersOf{mixedTubes()}) {
            if (Child child{path[0], 0, 0, 0}; dig(child, from) && child.cells == path[1]) {
                break;
            }
        }
        pours.insert(pours.end(), m_pours.begin(), m_pours.end());
    }
    std::ranges::copy(m_ending.poursAlong(path), std::back_inserter(pours));
    return pours;
}

void DigSpace::prepare(const Cells& cells) {
    m_survey.take(cells);
    m_vacatable = 0;
    for (const int tube : MembersOf{m_survey[Trait::Single]}) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        m_vacatable |= Bits{fits(cells, tube, m_survey.takersFrom(tube, facts.top))} << tube;
    }
}

/// Uses an empty tube only if it must, and empties one for that only if it must.
bool DigSpace::dig(Child& child, int from) {
    m_pours.clear();
    const int colour = m_catalogue[child.cells[from]].top;
    Bits targets = m_survey.takersFrom(from, colour);
    if (!fits(child.cells, from, targets)) {
        targets |= m_survey.empties();
    }
    for (const int tube : MembersOf{m_vacatable & ~m_survey.toppedBy(colour)}) {
        const Bits takers =
            m_survey.takersFrom(tube, m_catalogue[child.cells[tube]].top) & ~targets;
        if (!fits(child.cells, from, targets) && fits(child.cells, tube, takers)) {
            unload(child, tube, takers);
            targets |= bit(tube);
        }
    }
    if (!fits(child.cells, from, targets)) {
        return false;
    }
    unload(child, from, targets);
    return true;
}

bool DigSpace::fits(const Cells& cells, int from, Bits targets) const {
    int room = 0;
    for (const int to : MembersOf{targets}) {
        const int own = m_catalogue[cells[to]].room();
        room = m_rule == Rule::Run ? std::max(room, own) : room + own;
    }
    return room >= m_catalogue[cells[from]].topRun;
}

/// Moves a top run that fits the targets.
void DigSpace::unload(Child& child, int from, Bits targets) {
    const int colour = m_catalogue[child.cells[from]].top;
    for (int left = m_catalogue[child.cells[from]].topRun; left > 0;) {
        // Best is to take all in one pour, then to be of one colour, then to be nearly full.
        const auto meritOf = [&](int tube) {
            const CellFacts& facts = m_catalogue[child.cells[tube]];
            return std::tuple{facts.room() >= left, facts.runs == 1, -facts.room()};
        };
        int to = std::countr_zero(targets);
        for (const int other : MembersOf{targets}) {
            to = meritOf(other) > meritOf(to) ? other : to;
        }
        targets &= ~bit(to);
        const int count = std::min(left, m_catalogue[child.cells[to]].room());
        if (count > 0) {
            replace(m_catalogue, child, from, m_catalogue.without(child.cells[from], count));
            replace(m_catalogue, child, to, m_catalogue.with(child.cells[to], colour, count));
            child.cost += m_rule == Rule::Ball ? count : 1;
            m_pours.push_back({from, to, count});
            left -= count;
        }
    }
}

} // namespace marblewise::sort

#include "sort/solver/spaces/dig_space.h"

#include <algorithm>
#include <tuple>

namespace marblewise::sort {

DigSpace::DigSpace(const Catalogue& catalogue, Rule rule)
    : Space{catalogue}, m_rule{rule}, m_ending{catalogue, rule} {
    const auto opening = std::span{catalogue.opening()}.first(catalogue.tubeCount());
    const auto isMixed = [&](Cell cell) { return catalogue[cell].runs > 1; };
    if (!catalogue.hasOneCapacity() || (rule == Rule::Run && !catalogue.isUniform()) ||
        std::ranges::none_of(opening, isMixed)) {
        return;
    }
    m_likenesses.resize(catalogue.size(), kNoTube);
    for (int cell = 0; cell < catalogue.size(); ++cell) {
        if (isMixed(cell)) {
            m_likenesses[cell] = cell - catalogue[cell].topRun + 1;
        }
    }
}

Child DigSpace::start() {
    Child start = m_ending.start();
    start.hash = m_likenesses.empty() ? start.hash : hashOf(start.cells);
    return start;
}

void DigSpace::expand(const Cells& cells, Notes /*notes*/, int limit,
                      std::vector<Child>& children) {
    prepare(cells);
    if (mixedTubes() == 0) {
        m_ending.expand(cells, {1}, limit, children);
        return;
    }
    const std::uint32_t hash = m_likenesses.empty() ? m_tubeSets.hash() : hashOf(cells);
    const auto isSorted = [this](Cell cell) { return m_catalogue[cell].isSorted(); };
    for (const int from : MembersOf{sourcesIn(cells)}) {
        if (Child child{cells, hash, 0, 1}; step(child, from)) {
            if (!m_likenesses.empty()) {
                child.hash = hash - m_catalogue[m_likenesses[cells[from]]].hash +
                             m_catalogue[m_likenesses[child.cells[from]]].hash;
            }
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
            if (Child child{path[0], 0, 0, 0}; step(child, from) && child.cells == path[1]) {
                break;
            }
        }
        pours.insert(pours.end(), m_pours.begin(), m_pours.end());
    }
    std::ranges::copy(m_ending.poursAlong(path), std::back_inserter(pours));
    return pours;
}

void DigSpace::prepare(const Cells& cells) {
    m_tubeSets.classify(cells);
    m_vacatable = 0;
    for (const int tube : MembersOf{m_tubeSets[Trait::Single]}) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        m_vacatable |= Bits{fits(cells, tube, m_tubeSets.takersFrom(tube, facts.top))} << tube;
    }
}

/// The mixed tubes that are worth a try.
Bits DigSpace::sourcesIn(const Cells& cells) const {
    for (const int tube : MembersOf{
             m_catalogue.isUniform() ? m_tubeSets[Trait::Single] & m_tubeSets[Trait::Roomy] : 0}) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        const Bits sources = m_tubeSets.toppedBy(facts.top) & mixedTubes();
        if (sources != 0 && facts.size > m_catalogue.roomOnMixedTubes(cells, facts.top)) {
            return bit(std::countr_zero(sources));
        }
    }
    return mixedTubes() & (m_vacatable != 0 ? ~Bits{0} : m_tubeSets.movable(cells));
}

bool DigSpace::step(Child& child, int from) {
    if (!dig(child, from)) {
        return false;
    }
    if (!m_likenesses.empty() && mixedTubes() == bit(from) &&
        m_catalogue[child.cells[from]].runs == 1) {
        gather(child);
    }
    return true;
}

/// Sorts a position whose tubes are of one capacity and not mixed.
void DigSpace::gather(Child& child) {
    for (int from = 0; from < m_catalogue.tubeCount(); ++from) {
        const CellFacts& source = m_catalogue[child.cells[from]];
        Bits targets = 0;
        for (int to = from + 1; to < m_catalogue.tubeCount(); ++to) {
            const CellFacts& target = m_catalogue[child.cells[to]];
            targets |= Bits{target.size > 0 && target.top == source.top} << to;
        }
        if (!source.isSorted()) {
            unload(child, from, targets);
        }
    }
}

std::uint32_t DigSpace::hashOf(const Cells& cells) const {
    std::uint32_t hash = 0;
    for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
        hash += m_catalogue[m_likenesses[cells[tube]]].hash;
    }
    return hash;
}

/// Uses an empty tube only if it must, and empties one for that only if it must.
bool DigSpace::dig(Child& child, int from) {
    m_pours.clear();
    const int colour = m_catalogue[child.cells[from]].top;
    Bits targets = m_tubeSets.takersFrom(from, colour);
    if (!fits(child.cells, from, targets)) {
        targets |= m_tubeSets.empties();
    }
    for (const int tube : MembersOf{m_vacatable & ~m_tubeSets.toppedBy(colour)}) {
        const Bits takers =
            m_tubeSets.takersFrom(tube, m_catalogue[child.cells[tube]].top) & ~targets;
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

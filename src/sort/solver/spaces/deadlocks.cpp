#include "sort/solver/spaces/deadlocks.h"

#include <utility>

namespace marblewise::sort {

Deadlocks::Deadlocks(const TubeTable& table, const Catalogue& catalogue) : m_catalogue{catalogue} {
    for (const TubeTable::Entry& each : table.entries()) {
        const auto cell = static_cast<Cell>(m_bottomRuns.size());
        const Cell open = each.opened == kNoTube ? cell : each.opened;
        const TubeTable::Entry& entry = table[open];
        m_bottomRuns.push_back({table.without(open, entry.lifted), entry.leaving, entry.lifted});
    }
}

int Deadlocks::countIn(Cells cells, Bits colours) const {
    TubesByTop tops{};
    Bits stuck = 0;
    for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        tops[facts.top] |= facts.size > 0 ? bit(tube) : 0;
        stuck |= facts.runs > 1 && m_bottomRuns[cells[tube]].size > 0 ? bit(tube) : 0;
    }
    for (int count = 0;; ++count) {
        stuck = drain(cells, stuck, colours, tops);
        if (stuck == 0) {
            return count;
        }
        Bits fewest = colours;
        for (const int tube : MembersOf{stuck}) {
            const Bits around = coloursAround(tube, cells, stuck, tops);
            fewest = std::popcount(around) < std::popcount(fewest) ? around : fewest;
        }
        colours &= ~fewest;
    }
}

/// Removes each bottom run that could leave whole, as if it took no room. Gives the tubes that stay
/// mixed.
Bits Deadlocks::drain(Cells& cells, Bits mixed, Bits colours, const TubesByTop& tops) const {
    const auto canLeave = [&](int from) {
        const BottomRun run = m_bottomRuns[cells[from]];
        bool fits = !has(colours, run.colour);
        for (const int to : MembersOf{tops[run.colour] & ~bit(from)}) {
            fits |= m_catalogue[cells[to]].room() >= run.size;
        }
        return fits;
    };
    for (bool hasDrained = true; std::exchange(hasDrained, false);) {
        for (const int tube : MembersOf{mixed}) {
            while (has(mixed, tube) && canLeave(tube)) {
                cells[tube] = m_bottomRuns[cells[tube]].rest;
                mixed &= m_catalogue[cells[tube]].runs > 1 ? ~Bits{0} : ~bit(tube);
                hasDrained = true;
            }
        }
    }
    return mixed;
}

/// Those of the bottom runs of a stuck tube and of all that it waits for.
Bits Deadlocks::coloursAround(int tube, const Cells& cells, Bits stuck,
                              const TubesByTop& tops) const {
    Bits colours = 0;
    for (Bits next = bit(tube); next != 0; next &= stuck) {
        const int waiting = std::countr_zero(next);
        const int colour = m_bottomRuns[cells[waiting]].colour;
        colours |= bit(colour);
        next |= tops[colour];
        stuck &= ~bit(waiting);
    }
    return colours;
}

} // namespace marblewise::sort

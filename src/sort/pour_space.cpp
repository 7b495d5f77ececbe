#include "sort/pour_space.h"

#include <algorithm>

namespace marblewise::sort {

/// What the moves and the bound of one position depend on.
struct PourSpace::Survey {
    std::array<Bits, kColourCount> takers;  ///< Tubes with the colour on top, and with room.
    std::array<Bits, kColourCount> keepers; ///< Tubes whose bottom run of the colour may stay.
    Bits empties = 0;                       ///< One of each capacity.
    int emptyRoom = 0;
    int unsorted = 0;
    int bound = 0;
    std::uint32_t hash = 0;
};

Child PourSpace::start() const {
    const Survey all = survey(m_catalogue.opening());
    return {m_catalogue.opening(), all.hash, 0, all.unsorted == 0 ? 0 : std::max(all.bound, 1)};
}

void PourSpace::expand(const Cells& cells, int limit, std::vector<Child>& children) {
    const Survey all = survey(cells);
    Cells next = cells;
    for (int from = 0; from < m_catalogue.tubeCount(); ++from) {
        const CellFacts& source = m_catalogue[cells[from]];
        for (const int to : MembersOf{targetsOf(from, cells, all)}) {
            const CellFacts& target = m_catalogue[cells[to]];
            const int count = std::min<int>(source.topRun, target.room());
            next[from] = m_catalogue.without(cells[from], count);
            next[to] = m_catalogue.with(cells[to], source.top, count);
            const CellFacts& left = m_catalogue[next[from]];
            const CellFacts& filled = m_catalogue[next[to]];

            int bound = all.bound + weightOf(next[from]) + weightOf(next[to]) -
                        weightOf(cells[from]) - weightOf(cells[to]);
            if (left.keepable != source.keepable || filled.keepable != target.keepable) {
                const Bits before = all.keepers[source.top];
                Bits after = filled.keepable > target.keepable ? before | bit(to) : before;
                after &= left.size == 0 ? ~bit(from) : after;
                bound += savedBy(source.top, cells, before) - savedBy(source.top, next, after);
            }
            if (bound == 0 && all.unsorted + source.isSorted() + target.isSorted() !=
                                  left.isSorted() + filled.isSorted()) {
                bound = 1;
            }
            if (const int cost = m_rule == Rule::Ball ? count : 1; cost + bound <= limit) {
                const auto hash = all.hash - source.hash - target.hash + left.hash + filled.hash;
                children.push_back({next, hash, cost, bound});
            }
            next[from] = cells[from];
            next[to] = cells[to];
        }
    }
}

int PourSpace::estimate(const Child& child) const {
    if (child.bound == 0) {
        return 0;
    }
    // Mixed tubes lock their room away, and the fewer there are the more can move.
    int estimate = child.bound * kEstimateScale;
    for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
        const CellFacts& facts = m_catalogue[child.cells[tube]];
        estimate += (facts.size > 0 ? 12 : 0) + (facts.runs > 1 ? 12 : 0);
    }
    return estimate;
}

Pours PourSpace::poursAlong(std::span<const Cells> path) {
    Pours pours;
    for (std::size_t step = 1; step < path.size(); ++step) {
        Pour& pour = pours.emplace_back();
        for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
            const int gain =
                m_catalogue[path[step][tube]].size - m_catalogue[path[step - 1][tube]].size;
            if (gain > 0) {
                pour.to = tube;
                pour.count = gain;
            } else if (gain < 0) {
                pour.from = tube;
            }
        }
    }
    return pours;
}

PourSpace::Survey PourSpace::survey(const Cells& cells) const {
    Survey all;
    std::fill_n(all.takers.begin(), m_catalogue.colourCount(), 0);
    std::fill_n(all.keepers.begin(), m_catalogue.colourCount(), 0);
    Bits emptyCapacities = 0;
    for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        all.hash += facts.hash;
        if (facts.size == 0) {
            all.empties |= has(emptyCapacities, facts.capacity) ? 0 : bit(tube);
            emptyCapacities |= bit(facts.capacity);
            all.emptyRoom += facts.capacity;
            continue;
        }
        all.takers[facts.top] |= Bits{facts.room() > 0} << tube;
        all.keepers[facts.bottom] |= Bits{facts.keepable > 0} << tube;
        all.unsorted += facts.isSorted() ? 0 : 1;
        all.bound += weightOf(cells[tube]);
    }
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        all.bound -= savedBy(colour, cells, all.keepers[colour]);
    }
    return all;
}

/// The moves that would empty the tube.
int PourSpace::weightOf(Cell cell) const {
    return m_rule == Rule::Ball ? m_catalogue[cell].size : m_catalogue[cell].runs;
}

/// The most moves that a colour saves by leaving bottom runs in some of these tubes.
int PourSpace::savedBy(int colour, const Cells& cells, Bits tubes) const {
    const int most = m_catalogue.mostTubesOf(colour);
    if (m_rule != Rule::Ball) {
        return most == 1 ? int{tubes != 0} : std::min(most, std::popcount(tubes));
    }
    int saved = 0;
    for (int kept = 0; kept < most && tubes != 0; ++kept) {
        int longest = std::countr_zero(tubes);
        for (const int tube : MembersOf{tubes}) {
            if (m_catalogue[cells[tube]].keepable > m_catalogue[cells[longest]].keepable) {
                longest = tube;
            }
        }
        saved += m_catalogue[cells[longest]].keepable;
        tubes &= ~bit(longest);
    }
    return saved;
}

Bits PourSpace::targetsOf(int from, const Cells& cells, const Survey& survey) const {
    const CellFacts& source = m_catalogue[cells[from]];
    if (source.size == 0) {
        return 0;
    }
    Bits targets = (survey.takers[source.top] & ~bit(from)) | survey.empties;
    int room = survey.emptyRoom;
    for (const int to : MembersOf{targets}) {
        const CellFacts& target = m_catalogue[cells[to]];
        room += target.size > 0 ? target.room() : 0;
        const bool onlySwaps =
            source.runs == 1 && target.size == 0 && target.capacity == source.capacity;
        if (onlySwaps || (m_rule == Rule::Run && target.room() < source.topRun)) {
            targets &= ~bit(to);
        }
    }
    return m_rule == Rule::Ball && room < source.topRun ? 0 : targets;
}

} // namespace marblewise::sort

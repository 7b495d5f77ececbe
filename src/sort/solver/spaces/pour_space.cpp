#include "sort/solver/spaces/pour_space.h"

#include <algorithm>

namespace marblewise::sort {

Child PourSpace::start() {
    const Cells& cells = m_catalogue.opening();
    m_tubeSets.classify(cells);
    return {cells, m_tubeSets.hash(), 0, atLeastOneIfUnsorted(boundOf(cells), cells)};
}

void PourSpace::expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) {
    m_tubeSets.classify(cells);
    // A bound of 1 may have been raised from 0.
    const int bound = notes.bound == 1 ? boundOf(cells) : notes.bound;
    const std::optional<Move> forced = forcedMove(cells);
    for (const int from : MembersOf{forced ? bit(forced->from) : m_tubeSets.movable(cells)}) {
        const CellFacts& source = m_catalogue[cells[from]];
        for (const int to : MembersOf{forced ? bit(forced->to) : targetsOf(from, cells)}) {
            const CellFacts& target = m_catalogue[cells[to]];
            const int count = std::min<int>(source.topRun, target.room());
            Child& child = children.emplace_back(
                Child{cells, m_tubeSets.hash(), m_rule == Rule::Ball ? count : 1, bound});
            const CellFacts& left =
                m_catalogue[child.cells[from] = m_catalogue.without(cells[from], count)];
            const CellFacts& filled =
                m_catalogue[child.cells[to] = m_catalogue.with(cells[to], source.top, count)];
            child.hash += left.hash + filled.hash - source.hash - target.hash;
            child.bound += weightOf(left) + weightOf(filled) - weightOf(source) - weightOf(target);
            const Bits passed = m_parking == Parking::Declared ? passedOver(cells, {from, to}) : 0;
            for (const int tube : MembersOf{passed}) {
                replace(m_catalogue, child, tube, m_catalogue.asParking(cells[tube]));
            }
            if (source.runs == 1 || target.runs <= 1 || passed != 0) {
                const Bits before = m_tubeSets.basedOn(source.top);
                const Bits after = before | (target.size == 0 ? bit(to) : 0);
                child.bound +=
                    savedBy(source.top, cells, before) - savedBy(source.top, child.cells, after);
            }
            child.bound = atLeastOneIfUnsorted(child.bound, child.cells);
            if (child.cost + child.bound > limit) {
                children.pop_back();
            }
        }
    }
}

/// The single tubes that would have had these balls if their colour were to end in them.
inline Bits PourSpace::passedOver(const Cells& cells, Move move) const {
    const Bits undeclared = m_tubeSets.takersFrom(move.from, m_catalogue[cells[move.from]].top) &
                            m_tubeSets[Trait::Single] & ~m_tubeSets[Trait::Parking];
    if (!has(undeclared, move.to)) {
        return undeclared;
    }
    Bits fuller = 0;
    for (const int tube : MembersOf{undeclared}) {
        fuller |= Bits{m_catalogue[cells[tube]].room() < m_catalogue[cells[move.to]].room()}
                  << tube;
    }
    return fuller;
}

int PourSpace::boundOf(const Cells& cells) const {
    int bound = 0;
    for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
        bound += weightOf(m_catalogue[cells[tube]]);
    }
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        bound -= savedBy(colour, cells, m_tubeSets.basedOn(colour));
    }
    return bound;
}

int PourSpace::atLeastOneIfUnsorted(int bound, const Cells& cells) const {
    const auto isSorted = [this](Cell cell) { return m_catalogue[cell].isSorted(); };
    if (bound > 0 ||
        std::all_of(cells.begin(), cells.begin() + m_catalogue.tubeCount(), isSorted)) {
        return bound;
    }
    return 1;
}

/// The moves that would empty the tube.
int PourSpace::weightOf(const CellFacts& facts) const {
    return m_rule == Rule::Ball ? facts.size : facts.runs;
}

/// The most moves that a colour saves by leaving its bottom runs in some of these tubes.
inline int PourSpace::savedBy(int colour, const Cells& cells, Bits tubes) const {
    const auto savedIn = [&](int tube) {
        const int keepable = m_catalogue[cells[tube]].keepable;
        return m_rule == Rule::Ball ? keepable : std::min(keepable, 1);
    };
    int saved = 0;
    for (int left = m_catalogue.mostTubesOf(colour); left > 0 && tubes != 0; --left) {
        int best = std::countr_zero(tubes);
        for (const int tube : MembersOf{tubes & ~bit(best)}) {
            best = savedIn(tube) > savedIn(best) ? tube : best;
        }
        saved += savedIn(best);
        tubes &= ~bit(best);
    }
    return saved;
}

/// A run goes at once to a tube of its colour whose balls can never all move to mixed tubes.
inline std::optional<Move> PourSpace::forcedMove(const Cells& cells) const {
    if (!m_catalogue.isUniform()) {
        return std::nullopt;
    }
    for (const int to : MembersOf{m_tubeSets[Trait::Single] & m_tubeSets[Trait::Roomy]}) {
        const CellFacts& target = m_catalogue[cells[to]];
        const Bits others = m_tubeSets.toppedBy(target.top) & ~bit(to);
        if (others != 0 && target.size > m_catalogue.roomOnMixedTubes(cells, target.top) &&
            weightOf(target) == savedBy(target.top, cells, m_tubeSets.basedOn(target.top))) {
            return Move{std::countr_zero(others), to};
        }
    }
    return std::nullopt;
}

inline Bits PourSpace::targetsOf(int from, const Cells& cells) const {
    const CellFacts& source = m_catalogue[cells[from]];
    Bits targets = 0;
    int room = 0;
    // Empty tubes of one capacity are all alike, and a tube of one colour only swaps with its like.
    Bits pointlessCapacities = source.runs == 1 ? bit(source.capacity) : 0;
    for (const int to : MembersOf{m_tubeSets.takersFrom(from, source.top) | m_tubeSets.empties()}) {
        const CellFacts& target = m_catalogue[cells[to]];
        const Bits ifEmpty = target.size == 0 ? bit(target.capacity) : 0;
        const bool fits = m_rule != Rule::Run || target.room() >= source.topRun;
        targets |= fits && (pointlessCapacities & ifEmpty) == 0 ? bit(to) : 0;
        pointlessCapacities |= ifEmpty;
        room += target.room();
    }
    return m_rule == Rule::Ball && room < source.topRun ? 0 : targets;
}

} // namespace marblewise::sort

#include "sort/solver/spaces/home_space.h"

#include <algorithm>
#include <limits>

namespace marblewise::sort {
namespace {

/// Each declaration doubles the children, so any more are left to the next step.
constexpr int kDeclarationsPerStep = 3;
constexpr int kNoLimit = std::numeric_limits<int>::max();

} // namespace

bool HomeSpace::suits(const Catalogue& catalogue, Rule rule) {
    for (int colour = 0; colour < catalogue.colourCount(); ++colour) {
        if (catalogue.mostTubesOf(colour) != 1) {
            return false;
        }
    }
    return rule == Rule::Ball;
}

Child HomeSpace::start() {
    Draft draft = draftOf(m_catalogue.opening(), 0);
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        draft.bound += m_catalogue.ballsOf(colour) + prospectOf(draft.cells, colour).correction();
    }
    return static_cast<const Child&>(draft);
}

void HomeSpace::expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) {
    m_limit = limit;
    m_children = &children;
    Draft draft = draftOf(cells, notes.bound);
    m_lastSource = notes.plainSource;
    if (draft.undeclared != 0) {
        declare(draft, 0);
        return;
    }
    Bits empties = m_tubeSets.empties();
    if (m_catalogue.isUniform()) {
        empties &= ~(empties - 1); // Any run fits the first empty tube.
    }
    Bits emptyCapacities = 0;
    for (const int empty : MembersOf{empties}) {
        if (const int capacity = m_catalogue[cells[empty]].capacity;
            !has(emptyCapacities, capacity)) {
            emptyCapacities |= bit(capacity);
            openHomes(draft, empty);
        }
    }
    Bits sources = m_tubeSets.movable(cells);
    if (m_catalogue.isUniform() && empties != 0) {
        sources &= ~m_tubeSets[Trait::Parking]; // It can wait until an empty tube is wanted.
    }
    for (const int from : MembersOf{sources}) {
        const Bits targets = m_tubeSets.takersFrom(from, m_catalogue[cells[from]].top) | empties;
        park(draft, from, targets, targets);
    }
}

Pours HomeSpace::poursAlong(std::span<const Cells> path) {
    Pours pours;
    std::vector<Child> children;
    std::vector<Pours> poursOfChildren;
    m_poursOfChildren = &poursOfChildren;
    for (std::size_t step = 1; step < path.size(); ++step) {
        children.clear();
        poursOfChildren.clear();
        expand(path[step - 1], {0}, kNoLimit, children);
        const auto wanted = std::span{path[step]}.first(m_catalogue.tubeCount());
        const auto taken = std::ranges::min_element(children, {}, [&](const Child& child) {
            return std::equal(wanted.begin(), wanted.end(), child.cells.begin()) ? child.cost
                                                                                 : kNoLimit;
        });
        std::ranges::copy(poursOfChildren[taken - children.begin()], std::back_inserter(pours));
    }
    m_poursOfChildren = nullptr;
    return pours;
}

HomeSpace::Draft HomeSpace::draftOf(const Cells& cells, int bound) {
    m_tubeSets.classify(cells);
    Bits homed = 0;
    for (const int tube : MembersOf{m_tubeSets[Trait::Home]}) {
        const int colour = m_catalogue[cells[tube]].top;
        homed |= bit(colour);
        m_homes[colour] = tube;
    }
    const Bits undeclared = m_tubeSets[Trait::Single] & ~m_tubeSets[Trait::Parking];
    return {{cells, m_tubeSets.hash(), 0, bound}, homed, undeclared, 0, 0};
}

void HomeSpace::openHomes(const Draft& draft, int empty) {
    const int capacity = m_catalogue[draft.cells[empty]].capacity;
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        if (m_tubeSets.toppedBy(colour) != 0 && m_catalogue.ballsOf(colour) == capacity &&
            !isParkedInBetterHome(draft.cells, colour, 0)) {
            Draft next = draft;
            openHome(next, empty, colour);
            declare(next, 0);
        }
    }
}

/// Moves the whole top run: it fills some of the `fillable` targets, and the rest goes to one more.
void HomeSpace::park(const Draft& draft, int from, Bits targets, Bits fillable) {
    const CellFacts& source = m_catalogue[draft.cells[from]];
    const int colour = source.top;
    // The bound stays as it is unless a tube with this colour at the bottom has a part to play.
    const Bits based = m_tubeSets.basedOn(colour);
    const Bits delicate = (based & (bit(from) | m_tubeSets[Trait::Parking])) != 0
                              ? targets
                              : based | m_tubeSets.empties();
    // A plain step is one pour, into a tube that is not empty, and leaves nothing to decide or
    // send.
    const CellFacts& uncovered = m_catalogue[source.below];
    const bool isPlain = draft.pours == 0 && uncovered.runs > 1 && !has(draft.homed, uncovered.top);
    const Bits plain = isPlain ? m_tubeSets[Trait::Filled] : 0;
    // Of two plain steps that could swap, only one order is tried.
    const bool isLate = m_lastSource != Notes::kNoSource && m_lastSource != from &&
                        source.below < draft.cells[m_lastSource];
    Bits emptiesTried = 0; // By capacity.
    for (const int to : MembersOf{targets}) {
        const CellFacts& target = m_catalogue[draft.cells[to]];
        const int count = std::min<int>(source.topRun, target.room());
        const bool isLast = count == source.topRun;
        const Bits ifEmpty = target.size == 0 ? bit(target.capacity) : 0;
        if ((!isLast && (!has(fillable, to) || targets == bit(to))) ||
            (emptiesTried & ifEmpty) != 0) {
            continue;
        }
        emptiesTried |= ifEmpty;
        const bool isPlainStep = isLast && has(plain, to);
        if (isPlainStep && isLate && to != m_lastSource) {
            continue;
        }
        if (isPlainStep && !has(delicate, to) && m_poursOfChildren == nullptr) {
            parkQuietly(draft, {from, to, count});
            continue;
        }
        Draft next = draft;
        next.plainSource = isPlainStep ? from : Notes::kNoSource;
        const Cell filled = m_catalogue.with(draft.cells[to], colour, count);
        set(next, to, target.size == 0 ? m_catalogue.asParking(filled) : filled);
        set(next, from, m_catalogue.without(draft.cells[from], count));
        record(next, {from, to, count});
        const bool isViable = !has(delicate, to) || reassess(draft, next, colour);
        if (!isLast) {
            park(next, from, targets & ~bit(to), fillable & ~(bit(to) | (bit(to) - 1)));
        } else if (isViable) {
            sendHome(next, from);
            declare(next, 0);
        }
    }
}

/// The commonest step needs no draft: it changes no role and no bound, and sends nothing home.
inline void HomeSpace::parkQuietly(const Draft& draft, Pour pour) {
    if (draft.cost + pour.count + draft.bound <= m_limit) {
        Child& child = m_children->emplace_back(draft);
        child.cost += pour.count;
        child.plainSource = pour.from;
        replace(m_catalogue, child, pour.from, m_catalogue[draft.cells[pour.from]].below);
        replace(m_catalogue, child, pour.to, draft.cells[pour.to] + pour.count);
    }
}

/// Branches on the role of each tube that is down to one colour.
void HomeSpace::declare(Draft& draft, int depth) {
    if (draft.undeclared == 0 || depth == kDeclarationsPerStep) {
        finish(draft);
        return;
    }
    const int tube = std::countr_zero(draft.undeclared);
    const CellFacts& facts = m_catalogue[draft.cells[tube]];
    const bool isDone = m_catalogue.isUniform() && facts.isSorted();
    if (!isDone) {
        declareParking(draft, tube, depth);
    }
    if (facts.keepable > 0 && !isParkedInBetterHome(draft.cells, facts.top, facts.size)) {
        openHome(draft, tube, facts.top);
        declare(draft, isDone ? depth : depth + 1);
    }
}

void HomeSpace::declareParking(const Draft& draft, int tube, int depth) {
    const int colour = m_catalogue[draft.cells[tube]].top;
    Draft next = draft;
    set(next, tube, m_catalogue.asParking(draft.cells[tube]));
    next.undeclared &= ~bit(tube);
    if (reassess(draft, next, colour)) {
        declare(next, depth + 1);
    }
}

void HomeSpace::openHome(Draft& draft, int tube, int colour) {
    draft.bound -=
        prospectOf(draft.cells, colour).correction() + m_catalogue[draft.cells[tube]].size;
    set(draft, tube, m_catalogue.homeOf(colour));
    draft.homed |= bit(colour);
    draft.undeclared &= ~bit(tube);
    m_homes[colour] = tube;
    for (const int other : MembersOf{m_tubeSets.toppedBy(colour) | draft.touched}) {
        if (m_catalogue[draft.cells[other]].top == colour) {
            sendHome(draft, other);
        }
    }
}

/// Takes off the top whatever has a home.
inline void HomeSpace::sendHome(Draft& draft, int tube) {
    Cell cell = draft.cells[tube];
    const CellFacts* facts = &m_catalogue[cell];
    for (; facts->size > 0 && has(draft.homed, facts->top); facts = &m_catalogue[cell]) {
        record(draft, {tube, m_homes[facts->top], facts->topRun});
        draft.bound -= facts->topRun;
        cell = facts->below;
    }
    set(draft, tube, cell);
    draft.undeclared = (draft.undeclared & ~bit(tube)) | Bits{facts->runs == 1} << tube;
}

inline void HomeSpace::finish(const Draft& draft) {
    if (draft.cost + draft.bound <= m_limit) {
        m_children->push_back(static_cast<const Child&>(draft));
        if (m_poursOfChildren != nullptr) {
            m_poursOfChildren->emplace_back(m_pours.begin(), m_pours.begin() + draft.pours);
        }
    }
}

inline void HomeSpace::set(Draft& draft, int tube, Cell cell) const {
    replace(m_catalogue, draft, tube, cell);
    draft.touched |= bit(tube);
}

inline void HomeSpace::record(Draft& draft, Pour pour) {
    m_pours[draft.pours++] = pour;
    draft.cost += pour.count;
}

/// Whether a home with so many balls would only draw as many or more out of a tube just like it.
bool HomeSpace::isParkedInBetterHome(const Cells& cells, int colour, int balls) const {
    for (const int tube : MembersOf{
             m_catalogue.isUniform() ? m_tubeSets.basedOn(colour) | m_tubeSets.empties() : 0}) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        if (facts.role == Role::Parking && facts.top == colour && facts.size >= balls) {
            return true;
        }
    }
    return false;
}

inline HomeSpace::Prospect HomeSpace::prospectOf(const Cells& cells, int colour) const {
    Prospect prospect;
    int longest = 0;
    Bits parking = 0;
    for (const int tube : MembersOf{m_tubeSets.basedOn(colour) | m_tubeSets.empties()}) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        longest = std::max<int>(longest, facts.keepable);
        prospect.saved = std::max(prospect.saved, facts.keepable - facts.buried);
        parking |= Bits{facts.role == Role::Parking && facts.top == colour} << tube;
    }
    for (const int tube : MembersOf{m_catalogue.isUniform() ? parking : 0}) {
        const int size = m_catalogue[cells[tube]].size;
        prospect.stranded += size >= longest ? size : 0;
    }
    return prospect;
}

/// Corrects the bound after a change to one colour. False if its stranded balls find no room.
bool HomeSpace::reassess(const Draft& before, Draft& after, int colour) const {
    const Prospect now = prospectOf(after.cells, colour);
    after.bound += now.correction() - prospectOf(before.cells, colour).correction();
    return now.stranded == 0 || now.stranded <= m_catalogue.roomOnMixedTubes(after.cells, colour);
}

} // namespace marblewise::sort

#include "sort/solver/spaces/special_space.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

int runsIn(const Tube& tube) {
    int runs = 0;
    for (int slot = 0; slot < tube.size(); ++slot) {
        runs += slot == 0 || tube.balls[slot] != tube.balls[slot - 1] ? 1 : 0;
    }
    return runs;
}

/// What the store and the estimates need to know of each tube.
std::unique_ptr<Catalogue> catalogueOf(const TubeTable& table) {
    std::vector<CellFacts> all;
    for (const TubeTable::Entry& entry : table.entries()) {
        const Tube& tube = entry.tube;
        CellFacts& facts = all.emplace_back();
        facts.capacity = tube.capacity;
        facts.size = tube.size();
        facts.runs = runsIn(tube);
        facts.top = tube.balls.empty() ? 0 : table.numberOf(tube.balls.back());
        facts.topRun = tube.topRun();
    }
    return std::make_unique<Catalogue>(all, table.opening(), table.level().tubeCount(),
                                       static_cast<int>(table.colours().size()));
}

int mostTubesOf(int balls, const Position& level) {
    if (level.goal != Goal::Sorted) {
        return level.goal == Goal::Gathered ? 1 : kMaxTubes;
    }
    return std::max(0, mostTubesByBalls(level, balls).back());
}

} // namespace

SpecialSpace::SpecialSpace(const TubeTable& table) : SpecialSpace{table, catalogueOf(table)} {}

SpecialSpace::SpecialSpace(const TubeTable& table, std::unique_ptr<Catalogue> catalogue)
    : Space{*catalogue}, m_table{table}, m_ownCatalogue{std::move(catalogue)},
      m_tubes{table.level().tubeCount()}, m_totals{totalsThatFit(table.level())},
      m_hasClosedTubes{std::ranges::any_of(table.level().tubes, isClosed, &Tube::marks)} {
    for (const Tally& tally : table.colours()) {
        m_mostTubes.push_back(mostTubesOf(tally.count, table.level()));
    }
    for (const TubeTable::Entry& entry : table.entries()) {
        m_costs.push_back(entry.tube.balls.empty() ? Cost{} : costOf(entry.tube));
    }
    if (table.level().rule == Rule::Drain) {
        m_deadlocks.emplace(table, m_catalogue);
    }
}

SpecialSpace::Cost SpecialSpace::costOf(const Tube& tube) const {
    const Position& level = m_table.level();
    // The run that could stay is at the other end from the one that leaves first.
    const Rule fromOtherEnd = level.rule == Rule::Drain ? Rule::Pour : Rule::Drain;
    const Colour colour = tube.leavingBall(fromOtherEnd);
    const int run = tube.leavingRun(fromOtherEnd);
    const int number = m_table.numberOf(colour);
    const int balls = m_table.colours()[number].count;

    Marks whenOpen = tube.marks;
    std::erase_if(whenOpen, [](Mark mark) { return infoOf(mark.kind).closes; });
    const int most = whyNotTake(whenOpen, colour) ? run : tube.capacity;
    const bool gives = !whyNotGive(whenOpen);
    const bool canEnd =
        level.goal == Goal::Unmixed ||
        (level.goal == Goal::Gathered ? most >= balls
                                      : most == tube.capacity && fits(m_totals, balls - most));

    const int stuck = gives ? 0 : kNever;
    const bool canStay = canEnd && !tube.isSpare() && (gives || run == tube.size());
    return {stuck + (level.rule == Rule::Ball ? tube.size() : runsIn(tube)), number,
            canStay ? stuck + (level.rule == Rule::Ball ? run : 1) : 0};
}

Child SpecialSpace::start() {
    const Cells& cells = m_table.opening();
    Child start{cells, 0, 0, atLeastOneUnlessWon(boundOf(cells) + deadlocksIn(cells), cells)};
    for (int tube = 0; tube < m_tubes; ++tube) {
        start.hash += m_catalogue[start.cells[tube]].hash;
    }
    return start;
}

void SpecialSpace::expand(const Cells& cells, Notes /*notes*/, int limit,
                          std::vector<Child>& children) {
    const Rule rule = m_table.level().rule;
    Child parent{cells, 0, 1, boundOf(cells)};
    // Most children are known already, so deadlocks are counted once, here, and handed down.
    const int leastLeft = parent.bound + deadlocksIn(cells) - 1;
    std::array<Bits, kColourCount> takers{};
    Bits repeats = 0; // Tubes that are just like an earlier one.
    for (int tube = 0; tube < m_tubes; ++tube) {
        parent.hash += m_catalogue[cells[tube]].hash;
        repeats |= std::count(cells.begin(), cells.begin() + tube, cells[tube]) > 0 ? bit(tube) : 0;
        for (const int colour : MembersOf{m_table[cells[tube]].takes}) {
            takers[colour] |= bit(tube);
        }
    }
    for (int from = 0; from < m_tubes; ++from) {
        const TubeTable::Entry& source = m_table[cells[from]];
        const int colour = source.leaving;
        const Bits targets =
            source.lifted == 0 || has(repeats, from) ? 0 : takers[colour] & ~bit(from);
        const Bits keepers = targets == 0 ? 0 : tubesThatKeep(colour, cells);
        const int saved = savedBy(colour, cells, keepers);
        for (const int to : MembersOf{targets}) {
            const int count = carriedInto(m_catalogue[cells[to]].room(), source.lifted, rule);
            if (count == 0 || (has(repeats, to) && cells[to] != cells[from])) {
                continue;
            }
            Child child = parent;
            replace(m_catalogue, child, from, m_table.without(cells[from], count));
            replace(m_catalogue, child, to, m_table.with(cells[to], colour, count));
            // Only the colour that moves can save more or less than it did.
            child.bound += m_costs[child.cells[from]].toEmpty - m_costs[cells[from]].toEmpty +
                           m_costs[child.cells[to]].toEmpty - m_costs[cells[to]].toEmpty;
            child.bound +=
                saved -
                savedBy(colour, child.cells,
                        keepers | (m_costs[child.cells[to]].colour == colour ? bit(to) : 0));
            if (m_hasClosedTubes && m_catalogue[child.cells[to]].isSorted()) {
                openTubes(child);
            }
            child.bound = atLeastOneUnlessWon(std::max(child.bound, leastLeft), child.cells);
            if (child.bound < kNever && child.bound < limit) {
                children.push_back(child);
            }
        }
    }
}

int SpecialSpace::boundOf(const Cells& cells) const {
    std::array<Bits, kColourCount> keepers{};
    int bound = 0;
    for (int tube = 0; tube < m_tubes; ++tube) {
        bound += m_costs[cells[tube]].toEmpty;
        keepers[m_costs[cells[tube]].colour] |= bit(tube);
    }
    for (int colour = 0; colour < std::ssize(m_mostTubes); ++colour) {
        bound -= savedBy(colour, cells, keepers[colour]);
    }
    return bound;
}

Bits SpecialSpace::tubesThatKeep(int colour, const Cells& cells) const {
    Bits tubes = 0;
    for (int tube = 0; tube < m_tubes; ++tube) {
        tubes |= m_costs[cells[tube]].colour == colour ? bit(tube) : 0;
    }
    return tubes;
}

/// The most that a colour saves by leaving its runs in some of these tubes.
int SpecialSpace::savedBy(int colour, const Cells& cells, Bits tubes) const {
    int saved = 0;
    for (int left = tubes == 0 ? 0 : m_mostTubes[colour]; left > 0 && tubes != 0; --left) {
        int best = std::countr_zero(tubes);
        for (const int tube : MembersOf{tubes}) {
            best = m_costs[cells[tube]].saved > m_costs[cells[best]].saved ? tube : best;
        }
        saved += m_costs[cells[best]].saved;
        tubes &= ~bit(best);
    }
    return saved;
}

int SpecialSpace::deadlocksIn(const Cells& cells) const {
    if (!m_deadlocks) {
        return 0;
    }
    std::array<std::uint8_t, kColourCount> keepers{};
    Bits colours = 0; // Those that save all that they can.
    for (int tube = 0; tube < m_tubes; ++tube) {
        const Cost& cost = m_costs[cells[tube]];
        if (cost.saved > 0 && ++keepers[cost.colour] == m_mostTubes[cost.colour]) {
            colours |= bit(cost.colour);
        }
    }
    return m_deadlocks->countIn(cells, colours);
}

int SpecialSpace::atLeastOneUnlessWon(int bound, const Cells& cells) const {
    if (bound > 0) {
        return bound;
    }
    Position position{.goal = m_table.level().goal};
    for (int tube = 0; tube < m_tubes; ++tube) {
        position.tubes.push_back(m_table[cells[tube]].tube);
    }
    return isWon(position) ? 0 : 1;
}

void SpecialSpace::openTubes(Child& child) const {
    Balls finished;
    for (bool hasOpened = true; hasOpened;) {
        hasOpened = false;
        finished.clear();
        for (int tube = 0; tube < m_tubes; ++tube) {
            if (const Tube& each = m_table[child.cells[tube]].tube; each.isFinished()) {
                finished.push_back(each.balls.back());
            }
        }
        for (int tube = 0; tube < m_tubes; ++tube) {
            const TubeTable::Entry& entry = m_table[child.cells[tube]];
            if (entry.opened != kNoTube && opensWith(*closingMarkOf(entry.tube.marks), finished)) {
                replace(m_catalogue, child, tube, entry.opened);
                hasOpened = true;
            }
        }
    }
}

} // namespace marblewise::sort

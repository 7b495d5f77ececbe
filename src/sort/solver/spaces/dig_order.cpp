#include "sort/solver/spaces/dig_order.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

constexpr int kOneCredit = 16;
constexpr int kMostCredit = 15;
constexpr std::size_t kFirstMemos = 1U << 10;
/// Beyond this much work between two calls of takeWork(), it allows all, so that Stop is heard.
constexpr std::uint64_t kMostWork = 1U << 14;

} // namespace

DigOrder::DigOrder(const Catalogue& catalogue, std::size_t bytes)
    : m_catalogue{catalogue}, m_capacity{catalogue[catalogue.opening()[0]].capacity},
      m_contents(catalogue.tubeCount()), m_memos(kFirstMemos),
      // While the table grows, the old one is still there.
      m_mostMemos{bytes * 2 / 3 / sizeof(Memo)} {
    for (int tube = 0; tube < catalogue.tubeCount(); ++tube) {
        CellFacts run = catalogue[catalogue.opening()[tube]];
        std::vector<Share>& upper = m_contents[tube].upper;
        for (; run.runs > 1; run = catalogue[run.below]) {
            auto share = std::ranges::find(upper, run.top, &Share::colour);
            (share == upper.end() ? upper.emplace_back(Share{run.top, 0}) : *share).balls +=
                run.topRun;
            m_contents[tube].runs[run.runs] = run.topRun;
        }
        m_contents[tube].bottom = {run.top, run.size};
        if (run.size > 0) {
            m_bases[run.top].push_back({tube, run.size});
        }
    }
    for (int cell = 0; cell < catalogue.size(); ++cell) {
        PerColour& balls = m_mustLeave.emplace_back();
        for (CellFacts run = catalogue[cell]; run.runs > 1 || run.role == Role::Parking;
             run = catalogue[run.below]) {
            balls[run.top] += run.topRun;
        }
        m_balls.emplace_back();
        for (CellFacts run = catalogue[cell]; run.size > 0; run = catalogue[run.below]) {
            m_balls.back()[run.top] += run.topRun;
        }
    }
    for (std::vector<Base>& bases : m_bases) {
        std::ranges::stable_sort(bases, std::greater{}, &Base::run);
    }
}

inline PerColour DigOrder::overflowOf(Cell cell, const Outline& outline) const {
    PerColour over;
    for (int colour = 0; colour < kMostPooledColours; ++colour) {
        over[colour] = std::max<std::int16_t>(0, m_mustLeave[cell][colour] - outline.room[colour]);
    }
    return over;
}

Bits DigOrder::firstTubes(const Cells& cells, const Outline& outline, int slack) const {
    Bits firsts = 0;
    for (const int tube : MembersOf{outline.mixed | outline.parking}) {
        std::int16_t parked = 0;
        for (const std::int16_t balls : overflowOf(cells[tube], outline)) {
            parked += balls;
        }
        firsts |= Bits{parked <= slack || outline.empties != 0} << tube;
    }
    return firsts;
}

bool DigOrder::allows(const Cells& cells, const Outline& outline, int slack) {
    State state{.key = {outline.mixed},
                .freeTubes = std::popcount(outline.parking | outline.empties),
                .slack = slack};
    for (const int tube : MembersOf{outline.mixed | outline.parking}) {
        const CellFacts& run = m_catalogue[cells[tube]];
        state.allowance[run.top] += run.topRun - m_contents[tube].runs[run.runs];
    }
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        if (state.allowance[colour] > kMostCredit) {
            return true;
        }
        state.key.colours[colour] =
            outline.homesLeft[colour] + kOneCredit * state.allowance[colour];
        state.allowance[colour] -= outline.homesLeft[colour] * m_capacity;
    }
    for (const int tube : MembersOf{outline.mixed}) {
        add(state.allowance, m_balls[m_catalogue.opening()[tube]]);
    }
    for (const int tube : MembersOf{firstTubes(cells, outline, slack)}) {
        if (canDigFirst(state, overflowOf(cells[tube], outline), 0, std::popcount(outline.empties),
                        has(outline.mixed, tube) ? tube : -1)) {
            return true;
        }
    }
    return outline.mixed == 0;
}

bool DigOrder::canDigFirst(State state, const PerColour& over, int colour, int emptyTubes,
                           int tube) {
    for (; colour < m_catalogue.colourCount(); ++colour) {
        if (over[colour] == 0) {
            continue;
        }
        const int homes = state.key.colours[colour] % kOneCredit;
        if (emptyTubes > 0) {
            State housed = state;
            housed.slack -= mostKept(colour, state.key.undug, homes) -
                            mostKept(colour, state.key.undug, homes - 1);
            housed.key.colours[colour] = homes == 1 ? 0 : state.key.colours[colour] - 1;
            housed.allowance[colour] += m_capacity;
            --housed.freeTubes;
            if (housed.slack >= 0 && canDigFirst(housed, over, colour + 1, emptyTubes - 1, tube)) {
                return true;
            }
        }
        state.slack -= over[colour];
        if (state.slack < 0) {
            return false;
        }
        if (state.key.colours[colour] / kOneCredit + over[colour] > kMostCredit) {
            return true;
        }
        state.key.colours[colour] += kOneCredit * over[colour];
        state.allowance[colour] += over[colour];
    }
    return tube < 0 ? canFinish(state) : canDig(state, tube, 0);
}

bool DigOrder::canFinish(const State& state) {
    if (state.key.undug == 0) {
        return true;
    }
    if (const Memo& memo = memoOf(state.key);
        memo.key == state.key && (state.slack <= memo.fails || state.slack >= memo.passes)) {
        return state.slack >= memo.passes;
    }
    if (++m_work > kMostWork) {
        return true;
    }
    bool passes = false;
    for (const int tube : MembersOf{state.key.undug}) {
        passes = canDig(state, tube, 0);
        if (passes) {
            break;
        }
    }
    if (passes && m_work > kMostWork) {
        return true;
    }
    if (++m_stored > m_memos.size() / 2 && 2 * m_memos.size() <= m_mostMemos) {
        for (const Memo& old : std::exchange(m_memos, std::vector<Memo>(2 * m_memos.size()))) {
            if (old.key.undug != 0) {
                memoOf(old.key) = old;
            }
        }
    }
    Memo& memo = memoOf(state.key);
    memo = memo.key == state.key ? memo : Memo{state.key};
    (passes ? memo.passes : memo.fails) = static_cast<std::int16_t>(state.slack);
    return passes;
}

/// The balls of that colour that have no allowance are parked, or get a home in a free tube.
template <class Next>
bool DigOrder::canPlace(const State& state, int colour, const Next& next) {
    const int over = -state.allowance[colour];
    const int homes = state.key.colours[colour] % kOneCredit;
    if (state.freeTubes > 0) {
        State housed = state;
        housed.slack -=
            mostKept(colour, state.key.undug, homes) - mostKept(colour, state.key.undug, homes - 1);
        housed.key.colours[colour] = homes == 1 ? 0 : state.key.colours[colour] - 1;
        housed.allowance[colour] += m_capacity;
        --housed.freeTubes;
        if (housed.slack >= 0 && next(housed)) {
            return true;
        }
    }
    if (over > state.slack) {
        return false;
    }
    State paid = state;
    paid.slack -= over;
    paid.allowance[colour] = 0;
    paid.key.colours[colour] += kOneCredit * over;
    return state.key.colours[colour] / kOneCredit + over > kMostCredit || next(paid);
}

/// Goes on with that share of the tube's upper balls, and then with its bottom run.
bool DigOrder::canDig(State state, int tube, std::size_t share) {
    const std::vector<Share>& upper = m_contents[tube].upper;
    for (; share < upper.size(); ++share) {
        const auto [colour, balls] = upper[share];
        state.allowance[colour] -= balls;
        if (state.allowance[colour] < 0) {
            return canPlace(state, colour,
                            [&](const State& placed) { return canDig(placed, tube, share + 1); });
        }
    }
    const auto [colour, run] = m_contents[tube].bottom;
    const int homes = state.key.colours[colour] % kOneCredit;
    const int kept = mostKept(colour, state.key.undug, homes);
    state.key.undug &= ~bit(tube);
    state.allowance[colour] -= run;
    if (homes > 0) {
        State home = state;
        home.slack -= kept - run - mostKept(colour, state.key.undug, homes - 1);
        home.key.colours[colour] = homes == 1 ? 0 : state.key.colours[colour] - 1;
        home.allowance[colour] += m_capacity;
        if (home.slack >= 0 && canFinish(home)) {
            return true;
        }
    }
    const auto canFree = [this](State emptied) {
        ++emptied.freeTubes;
        return canFinish(emptied);
    };
    state.slack -= kept - mostKept(colour, state.key.undug, homes);
    return state.slack >= 0 &&
           (state.allowance[colour] < 0 ? canPlace(state, colour, canFree) : canFree(state));
}

DigOrder::Memo& DigOrder::memoOf(const Key& key) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 3>>(key);
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return m_memos[hash & (m_memos.size() - 1)];
}

} // namespace marblewise::sort

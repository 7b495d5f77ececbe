#include "sort/solver/spaces/pooled_space.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

/// As the target of a pour: whichever open homes of its colour have room.
constexpr int homesOf(int colour) {
    return -1 - colour;
}

} // namespace

bool PooledSpace::takes(const Catalogue& catalogue, Rule rule) {
    for (int colour = 0; colour < catalogue.colourCount(); ++colour) {
        if (catalogue.mostTubesOf(colour) > DigOrder::kMostHomes) {
            return false;
        }
    }
    return rule == Rule::Ball && catalogue.hasOneCapacity() &&
           catalogue.colourCount() <= kMostPooledColours;
}

bool PooledSpace::suits(const Catalogue& catalogue, Rule rule) {
    const int colours = catalogue.colourCount();
    int homes = 0;
    for (int colour = 0; colour < colours; ++colour) {
        homes += catalogue.mostTubesOf(colour);
    }
    // Fitted to trials on random levels: the more tubes are to spare, the fewer repeats it takes.
    const int furtherSpares = std::max(0, catalogue.tubeCount() - homes - 1);
    return 2 * (homes - colours) * furtherSpares * furtherSpares > colours &&
           takes(catalogue, rule);
}

PooledSpace::PooledSpace(const Catalogue& catalogue, std::size_t bytes)
    : Space{catalogue}, m_bytes{bytes}, m_capacity{catalogue[catalogue.opening()[0]].capacity},
      m_digOrder{catalogue, bytes} {}

Child PooledSpace::start() {
    const Draft draft = draftOf(m_catalogue.opening());
    return {draft.cells, draft.hash, 0, draft.bound};
}

std::uint64_t PooledSpace::takeExtraNodes() {
    return m_digOrder.takeWork();
}

void PooledSpace::expand(const Cells& cells, Notes /*notes*/, int limit,
                         std::vector<Child>& children) {
    m_limit = limit;
    m_children = &children;
    const Draft draft = draftOf(cells);
    if (draft.undeclared != 0) {
        finish(draft);
        return;
    }
    if (m_poursOfChildren == nullptr && !m_digOrder.allows(cells, draft, slackOf(draft))) {
        return;
    }
    m_reach = reachOf(draft);
    m_roomAtFirst = draft.room;
    for (const int from : MembersOf{draft.mixed | draft.parking}) {
        dig(draft, from);
    }
    openHomes(draft);
}

Pours PooledSpace::poursAlong(std::span<const Cells> path) {
    Pours pours;
    std::vector<Child> children;
    std::vector<Pours> poursOfChildren;
    struct Home {
        int tube;
        int room;
    };
    std::array<std::vector<Home>, kMostPooledColours> homes;
    const auto add = [&](Pour pour, const Cells& after) {
        if (pour.to == pour.from) {
            homes[m_catalogue[after[pour.to]].top].push_back({pour.to, m_capacity - pour.count});
        } else if (pour.to >= 0) {
            pours.push_back(pour);
        } else {
            for (Home& home : homes[homesOf(pour.to)]) {
                const int count = std::min(pour.count, home.room);
                pours.push_back({pour.from, home.tube, count});
                home.room -= count;
                pour.count -= count;
            }
        }
    };
    m_poursOfChildren = &poursOfChildren;
    for (std::size_t step = 1; step < path.size(); ++step) {
        // The least limit that gives the step gives it at its least cost.
        auto taken = children.end();
        for (int limit = draftOf(path[step]).bound; taken == children.end(); ++limit) {
            children.clear();
            poursOfChildren.clear();
            expand(path[step - 1], {0}, limit, children);
            taken = std::ranges::find(children, path[step], &Child::cells);
        }
        for (const Pour& pour : poursOfChildren[taken - children.begin()]) {
            add(pour, path[step]);
        }
    }
    m_poursOfChildren = nullptr;
    return pours;
}

PooledSpace::Draft PooledSpace::draftOf(const Cells& cells) const {
    Draft draft{{cells, 0, 0, 0}};
    PerColour out{}; // The balls that are not at home.
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        draft.homesLeft[colour] = m_catalogue.mostTubesOf(colour);
    }
    for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
        const CellFacts& facts = m_catalogue[cells[tube]];
        draft.hash += facts.hash;
        classify(draft, tube);
        draft.homesLeft[facts.top] -= facts.role == Role::Home ? 1 : 0;
        add(out, m_digOrder.ballsIn(cells[tube]));
    }
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        draft.room[colour] = out[colour] - draft.homesLeft[colour] * m_capacity;
        draft.bound += out[colour] - m_digOrder.mostKept(colour, draft.mixed | draft.undeclared,
                                                         draft.homesLeft[colour]);
        draft.housedColours |= draft.homesLeft[colour] == 0 ? bit(colour) : 0;
    }
    return draft;
}

PooledSpace::Reach PooledSpace::reachOf(const Draft& draft) const {
    Reach reach;
    for (const int tube : MembersOf{draft.mixed | draft.parking}) {
        for (const CellFacts* run = &m_catalogue[draft.cells[tube]];;
             run = &m_catalogue[run->below]) {
            reach.wanted[run->top] += run->topRun;
            reach.takers[run->top] |= run->room() > 0 ? bit(tube) : 0;
            if (run->topRun > draft.room[run->top] || run->runs == 2) {
                break;
            }
            reach.sendable[run->top] += run->topRun;
            if (run->runs == 1) {
                break;
            }
        }
    }
    return reach;
}

inline void PooledSpace::classify(Draft& draft, int tube) const {
    const CellFacts& facts = m_catalogue[draft.cells[tube]];
    if (facts.role != Role::Home) {
        (facts.runs > 1                ? draft.mixed
         : facts.role == Role::Parking ? draft.parking
         : facts.runs == 1             ? draft.undeclared
                                       : draft.empties) |= bit(tube);
    }
}

inline void PooledSpace::set(Draft& draft, int tube, Cell cell) const {
    replace(m_catalogue, draft, tube, cell);
    if (m_catalogue[cell].runs < 2) {
        for (Bits* tubes : {&draft.mixed, &draft.undeclared, &draft.parking, &draft.empties}) {
            *tubes &= ~bit(tube);
        }
        classify(draft, tube);
    }
}

inline void PooledSpace::note(Draft& draft, Pour pour) {
    if (m_poursOfChildren != nullptr) {
        m_pours.resize(draft.pours++);
        m_pours.push_back(pour);
    }
}

inline void PooledSpace::sendHome(Draft& draft, int from, int count) {
    const int colour = m_catalogue[draft.cells[from]].top;
    set(draft, from, m_catalogue.without(draft.cells[from], count));
    draft.room[colour] -= count;
    draft.cost += count;
    draft.bound -= count;
    note(draft, {from, homesOf(colour), count});
}

/// Of an empty tube, or one that is still to be declared.
void PooledSpace::makeHome(Draft& draft, int tube, int colour) {
    const int balls = m_catalogue[draft.cells[tube]].size;
    draft.bound +=
        m_digOrder.mostKept(colour, draft.mixed | draft.undeclared, draft.homesLeft[colour]--) -
        balls;
    set(draft, tube, m_catalogue.homeOf(colour));
    draft.bound -=
        m_digOrder.mostKept(colour, draft.mixed | draft.undeclared, draft.homesLeft[colour]);
    draft.room[colour] += m_capacity - balls;
    draft.housedColours |= draft.homesLeft[colour] == 0 ? bit(colour) : 0;
    note(draft, {tube, tube, balls});
}

/// With one that is empty, or else with each parking tube whose balls can go home.
template <class Use>
void PooledSpace::withEmptyTube(const Draft& draft, Bits barred, const Use& use) {
    if (draft.empties != 0) {
        use(draft, std::countr_zero(draft.empties));
        return;
    }
    for (const int tube : MembersOf{draft.parking & ~barred}) {
        if (const CellFacts& facts = m_catalogue[draft.cells[tube]];
            facts.size <= draft.room[facts.top]) {
            Draft cleared = draft;
            sendHome(cleared, tube, facts.size);
            use(cleared, tube);
        }
    }
}

void PooledSpace::openHomes(const Draft& draft) {
    Bits colours = 0;
    for (int colour = 0; colour < m_catalogue.colourCount(); ++colour) {
        colours |= m_reach.wanted[colour] > draft.room[colour] ? bit(colour) : 0;
    }
    for (const int tube : MembersOf{draft.parking}) {
        const CellFacts& facts = m_catalogue[draft.cells[tube]];
        colours &= facts.size > draft.room[facts.top] ? ~bit(facts.top) : ~Bits{0};
    }
    withEmptyTube(draft, 0, [&](const Draft& roomy, int tube) {
        for (const int colour : MembersOf{colours}) {
            Draft opened = roomy;
            makeHome(opened, tube, colour);
            finish(opened);
        }
    });
}

/// Sends the tube's runs home for as long as they fit. At each of them, the step may end by
/// parking.
void PooledSpace::dig(Draft draft, int from) {
    for (;;) {
        const CellFacts& run = m_catalogue[draft.cells[from]];
        const int room = draft.room[run.top];
        const bool isSendable = run.topRun <= m_roomAtFirst[run.top] && run.runs != 2;
        // Room may stay free only for other runs that were as near to going home.
        const int leastSent =
            m_roomAtFirst[run.top] - m_reach.sendable[run.top] + (isSendable ? run.topRun : 0);
        for (int sent = std::max({0, leastSent, run.topRun - slackOf(draft)});
             sent <= room && sent < run.topRun; ++sent) {
            Draft split = draft;
            if (sent > 0) {
                sendHome(split, from, sent);
            }
            park(split, from, run.topRun - sent, bit(from));
        }
        if (run.topRun > room || (run.runs == 1 && draft.mixed != 0)) {
            return;
        }
        sendHome(draft, from, run.topRun);
        if (run.runs <= 2) {
            finish(draft);
            return;
        }
    }
}

/// Fills one target after another with the rest of the top run.
void PooledSpace::park(const Draft& draft, int from, int count, Bits barred) {
    const int colour = m_catalogue[draft.cells[from]].top;
    const auto pourInto = [&](Draft poured, int to) {
        const CellFacts& target = m_catalogue[poured.cells[to]];
        const int moved = std::min(count, target.room());
        const Cell fuller = m_catalogue.with(poured.cells[to], colour, moved);
        set(poured, to, target.size == 0 ? m_catalogue.asParking(fuller) : fuller);
        set(poured, from, m_catalogue.without(poured.cells[from], moved));
        poured.cost += moved;
        note(poured, {from, to, moved});
        moved == count ? finish(poured) : park(poured, from, count - moved, barred | bit(to));
    };
    for (const int to : MembersOf{m_reach.takers[colour] & ~barred}) {
        for (Draft uncovered = draft;;) {
            const CellFacts& run = m_catalogue[uncovered.cells[to]];
            if (run.top == colour && run.room() > 0) {
                pourInto(uncovered, to);
            }
            if (run.runs <= 2 || run.topRun > uncovered.room[run.top]) {
                break;
            }
            sendHome(uncovered, to, run.topRun);
        }
    }
    if (has(draft.mixed, from)) {
        withEmptyTube(draft, barred, pourInto);
    }
}

/// Declares each tube that has become single, and sends home the colours whose homes are all open.
void PooledSpace::finish(Draft draft) {
    if (slackOf(draft) < 0) {
        return;
    }
    for (Bits tubes = draft.mixed | draft.parking;
         tubes != 0 && draft.undeclared == 0 && draft.housedColours != 0;) {
        const int tube = std::countr_zero(tubes);
        if (const CellFacts& run = m_catalogue[draft.cells[tube]];
            run.size > 0 && has(draft.housedColours, run.top)) {
            sendHome(draft, tube, run.topRun);
        } else {
            tubes &= ~bit(tube);
        }
    }
    if (draft.undeclared != 0) {
        const int tube = std::countr_zero(draft.undeclared);
        const int colour = m_catalogue[draft.cells[tube]].top;
        const int homes = draft.homesLeft[colour];
        if (homes > 0) {
            Draft home = draft;
            makeHome(home, tube, colour);
            finish(home);
        }
        draft.bound += m_digOrder.mostKept(colour, draft.mixed | draft.undeclared, homes);
        set(draft, tube, m_catalogue.asParking(draft.cells[tube]));
        draft.bound -= m_digOrder.mostKept(colour, draft.mixed | draft.undeclared, homes);
        finish(draft);
        return;
    }
    if (m_poursOfChildren != nullptr) {
        m_poursOfChildren->emplace_back(m_pours.begin(), m_pours.begin() + draft.pours);
    } else if (m_digOrder.firstTubes(draft.cells, draft, slackOf(draft)) == 0 && draft.mixed != 0) {
        return;
    }
    m_children->push_back(draft);
}

} // namespace marblewise::sort

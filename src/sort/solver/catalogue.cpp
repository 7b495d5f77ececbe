#include "sort/solver/catalogue.h"

#include "base/random.h"

#include "sort/counts.h"

#include <algorithm>

namespace marblewise::sort {

Catalogue::Catalogue(const Position& position) : m_tubeCount{position.tubeCount()} {
    std::array<int, 256> numbers{};
    const auto numberOf = [&](Colour ball) -> int& {
        return numbers[static_cast<unsigned char>(ball)];
    };
    numbers.fill(-1);
    std::array<int, kMaxCapacity + 1> empties{};
    m_facts.reserve(256);
    add({});
    for (const Tube& tube : position.tubes) {
        if (empties[tube.capacity] == kNoTube) {
            empties[tube.capacity] = add({.capacity = static_cast<std::uint8_t>(tube.capacity)});
        }
        for (const Colour ball : tube.balls) {
            if (numberOf(ball) < 0) {
                numberOf(ball) = colourCount();
                m_colours.emplace_back();
            }
            ++m_colours[numberOf(ball)].balls;
        }
    }
    findFinalTubes(position);

    const int emptyCount = size() - 1;
    for (int empty = 1; empty <= emptyCount; ++empty) {
        for (int colour = 0; colour < colourCount(); ++colour) {
            m_singles.push_back(addRuns(empty, colour));
        }
    }
    m_singlesEnd = size();
    std::vector<Cell> upperRuns;
    for (int tube = 0; tube < m_tubeCount; ++tube) {
        Cell cell = empties[position.tubes[tube].capacity];
        for (const Colour ball : position.tubes[tube].balls) {
            const int colour = numberOf(ball);
            if (m_facts[cell].size == 0 || m_facts[cell].top == colour) {
                cell = with(cell, colour, 1);
                continue;
            }
            const auto known = std::ranges::find_if(upperRuns, [&](Cell run) {
                return m_facts[run].below == cell && m_facts[run].top == colour;
            });
            cell =
                known != upperRuns.end() ? *known : upperRuns.emplace_back(addRuns(cell, colour));
        }
        m_opening[tube] = cell;
        if (m_facts[cell].size > 0) {
            m_colours[m_facts[cell].bottom].bottoms |= bit(tube);
        }
    }
    findLedges();
    m_hasOneCapacity = emptyCount == 1;
    m_isUniform = m_hasOneCapacity && std::ranges::all_of(m_colours, [](const ColourFacts& colour) {
                      return colour.mostTubes == 1;
                  });
}

Catalogue::Catalogue(const std::vector<CellFacts>& facts, const Cells& opening, int tubes,
                     int colours)
    : m_tubeCount{tubes}, m_colours(colours), m_opening{opening} {
    std::ranges::for_each(facts, [this](const CellFacts& each) { add(each); });
}

void Catalogue::addRoles() {
    const int firstSingle = m_singles.empty() ? m_singlesEnd : m_singles.front();
    m_parkingOffset = size() - firstSingle;
    for (int cell = firstSingle; cell < m_singlesEnd; ++cell) {
        CellFacts parking = m_facts[cell];
        parking.keepable = 0;
        parking.role = Role::Parking;
        add(parking);
    }
    m_firstHome = size();
    for (int colour = 0; colour < colourCount(); ++colour) {
        add({.top = static_cast<std::uint8_t>(colour), .role = Role::Home});
    }
}

void Catalogue::findFinalTubes(const Position& position) {
    if (m_colours.empty()) {
        return;
    }
    const auto most =
        mostTubesByBalls(position, std::ranges::max(m_colours, {}, &ColourFacts::balls).balls);
    for (ColourFacts& colour : m_colours) {
        colour.mostTubes = std::max(0, most[colour.balls]);
        for (int capacity = 1; capacity <= std::min(colour.balls, kMaxCapacity); ++capacity) {
            // With several tubes this may count one twice, which only weakens the bound.
            const bool fits = colour.mostTubes == 1 ? capacity == colour.balls
                                                    : most[colour.balls - capacity] >= 0;
            colour.finalCapacities |= fits ? 1U << capacity : 0;
        }
    }
}

void Catalogue::findLedges() {
    for (int tube = 0; tube < m_tubeCount; ++tube) {
        for (CellFacts run = m_facts[m_opening[tube]]; run.runs > 1; run = m_facts[run.below]) {
            if (run.room() > 0) {
                m_colours[run.top].ledges.push_back({static_cast<std::uint8_t>(tube), run.runs,
                                                     static_cast<std::uint8_t>(run.room())});
            }
        }
    }
}

Cell Catalogue::add(CellFacts facts) {
    facts.hash = static_cast<std::uint32_t>(Random{m_facts.size()}.next());
    const auto flag = [](Trait trait, bool holds) { return int{holds} << static_cast<int>(trait); };
    facts.traits = flag(Trait::Filled, facts.size > 0) | flag(Trait::Roomy, facts.room() > 0) |
                   flag(Trait::Single, facts.runs == 1) |
                   flag(Trait::Parking, facts.role == Role::Parking) |
                   flag(Trait::Home, facts.role == Role::Home);
    m_facts.push_back(facts);
    return static_cast<Cell>(m_facts.size() - 1);
}

/// Adds the runs of a colour of every length that fits on a cell, and returns the shortest.
Cell Catalogue::addRuns(Cell below, int colour) {
    const auto first = static_cast<Cell>(size());
    CellFacts facts = m_facts[below];
    facts.below = below;
    facts.top = colour;
    facts.topRun = 0;
    const bool isBottom = ++facts.runs == 1;
    const bool mayStay = ((m_colours[colour].finalCapacities >> facts.capacity) & 1U) != 0;
    while (facts.room() > 0) {
        ++facts.size;
        ++facts.topRun;
        if (isBottom) {
            facts.bottom = colour;
            facts.keepable = mayStay ? facts.size : 0;
        } else if (facts.bottom == colour) {
            ++facts.buried;
        }
        add(facts);
    }
    return first;
}

} // namespace marblewise::sort

#include "sort/catalogue.h"

#include "base/random.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

constexpr int kImpossible = -kMaxTubes - 1;

/// For each number of balls, the most tubes that hold exactly so many. Negative if none do.
std::vector<int> mostTubesByBalls(const Position& position, int mostBalls) {
    std::vector<int> most(mostBalls + 1, kImpossible);
    most[0] = 0;
    for (const Tube& tube : position.tubes) {
        for (int balls = mostBalls; balls >= tube.capacity; --balls) {
            most[balls] = std::max(most[balls], most[balls - tube.capacity] + 1);
        }
    }
    return most;
}

} // namespace

Catalogue::Catalogue(const Position& position) : m_tubeCount{position.tubeCount()} {
    std::array<int, 256> numbers{};
    const auto numberOf = [&](Colour ball) -> int& {
        return numbers[static_cast<unsigned char>(ball)];
    };
    numbers.fill(-1);
    std::array<int, kMaxCapacity + 1> empties{};
    empties.fill(-1);
    for (const Tube& tube : position.tubes) {
        if (empties[tube.capacity] < 0) {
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

    const int emptyCount = size();
    for (int empty = 0; empty < emptyCount; ++empty) {
        for (int colour = 0; colour < colourCount(); ++colour) {
            m_singles.push_back(addRuns(empty, colour));
        }
    }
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
    }
}

std::uint32_t Catalogue::hashOf(const Cells& cells) const {
    std::uint32_t hash = 0;
    for (int tube = 0; tube < m_tubeCount; ++tube) {
        hash += m_facts[cells[tube]].hash;
    }
    return hash;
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
            colour.finalCapacities |= most[colour.balls - capacity] >= 0 ? 1U << capacity : 0;
        }
    }
}

Cell Catalogue::add(CellFacts facts) {
    facts.hash = static_cast<std::uint32_t>(Random{m_facts.size()}.next());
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
        }
        add(facts);
    }
    return first;
}

} // namespace marblewise::sort

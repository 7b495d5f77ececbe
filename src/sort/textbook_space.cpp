#include "sort/textbook_space.h"

#include "base/mapped.h"
#include "sort/counts.h"
#include "sort/notation.h"

#include <algorithm>
#include <numeric>

namespace marblewise::sort {
namespace {

int bottomRun(const Tube& tube) {
    return tube.leavingRun(Rule::Drain);
}

int movesAboveBottom(const Tube& tube, Rule rule) {
    if (rule == Rule::Ball) {
        return tube.size() - bottomRun(tube);
    }
    int changes = 0;
    for (int slot = 1; slot < tube.size(); ++slot) {
        changes += tube.balls[slot] != tube.balls[slot - 1] ? 1 : 0;
    }
    return changes;
}

} // namespace

TextbookSpace::TextbookSpace(const Position& opening) : m_start{startOf(opening)} {
    // One draining move can both end a run and uncover another bottom, so only the runs count.
    if (m_start.goal == Goal::Unmixed || m_start.rule == Rule::Drain) {
        return;
    }
    const int smallest = std::ranges::min(m_start.tubes, {}, &Tube::capacity).capacity;
    for (const auto [colour, count] : talliesOf(m_start)) {
        m_homes.push_back({colour, m_start.goal == Goal::Gathered ? 1 : count / smallest});
    }
}

std::string TextbookSpace::keyOf(const Position& position) {
    auto tubes = mapped(position.tubes, [](const Tube& tube) {
        return symbolsOf(tube.balls) + notationOf(tube.marks) + static_cast<char>(tube.capacity);
    });
    std::ranges::sort(tubes);
    return std::accumulate(tubes.begin(), tubes.end(), std::string{});
}

int TextbookSpace::estimate(const Position& position) const {
    int moves = 0;
    for (const Tube& tube : position.tubes) {
        moves += movesAboveBottom(tube, position.rule);
    }
    std::vector<int> costs;
    for (const auto [colour, most] : m_homes) {
        costs.clear();
        for (const Tube& tube : position.tubes) {
            if (!tube.balls.empty() && tube.balls.front() == colour) {
                costs.push_back(position.rule == Rule::Ball ? bottomRun(tube) : 1);
            }
        }
        if (std::ssize(costs) > most) {
            std::ranges::sort(costs);
            moves += std::accumulate(costs.begin(), costs.end() - most, 0);
        }
    }
    return moves;
}

} // namespace marblewise::sort

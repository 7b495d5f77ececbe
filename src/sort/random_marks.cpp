#include "sort/random_marks.h"

#include "base/mapped.h"
#include "sort/counts.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

using enum Mark::Kind;

template <class Item>
Item drawFrom(std::vector<Item>& items, Random& random) {
    const auto drawn = items.begin() + random.below(static_cast<int>(items.size()));
    const Item item = *drawn;
    items.erase(drawn);
    return item;
}

Balls coloursOf(const Position& level) {
    Balls colours = mapped(talliesOf(level), &Tally::colour);
    std::ranges::sort(colours);
    return colours;
}

/// From the first tube without marks that has one.
bool takeBall(Position& level, Colour colour) {
    return std::ranges::any_of(level.tubes, [colour](Tube& tube) {
        const auto ball = std::ranges::find(tube.balls, colour);
        const bool isThere = tube.marks.empty() && ball != tube.balls.end();
        if (isThere) {
            tube.balls.erase(ball);
        }
        return isThere;
    });
}

/// A colour that can be finished without this tube, and if possible without any that is closed.
Colour keyFor(const Position& level, const Tube& covered, Random& random) {
    const auto timesShutIn = [&](Colour colour) {
        auto times = kMaxTubes * std::ranges::count(covered.balls, colour);
        for (const Tube& tube : level.tubes) {
            times += isClosed(tube.marks) ? std::ranges::count(tube.balls, colour) +
                                                std::ranges::count(coloursIn(tube.marks), colour)
                                          : 0;
        }
        return times;
    };
    Balls colours = coloursOf(level);
    const auto fewest = timesShutIn(std::ranges::min(colours, {}, timesShutIn));
    std::erase_if(colours, [&](Colour colour) { return timesShutIn(colour) > fewest; });
    return drawFrom(colours, random);
}

class Marker {
public:
    Marker(Position& level, Random& random) : m_level{level}, m_random{random} {
        for (int tube = 0; tube < level.tubeCount(); ++tube) {
            if (!level.tubes[tube].balls.empty()) {
                m_uncovered.push_back(tube);
            }
        }
    }

    /// `number` counts the marks of this kind, from 1.
    void add(Mark::Kind kind, int number) {
        Tube added{{}, m_level.capacity};
        Tube& tube = coversBalls(kind) ? m_level.tubes[drawFrom(m_uncovered, m_random)] : added;
        switch (kind) {
        case Fixed:
            if (const Colour colour = nextColour(); takeBall(m_level, colour)) {
                tube.balls.push_back(colour);
            }
            [[fallthrough]];
        case Locked:
        case Spare:
            addMark(tube.marks, {kind});
            break;
        case Only:
            addMark(tube.marks, Mark::of(kind, nextColour()));
            break;
        case Until:
            addMark(tube.marks, Mark::of(kind, keyFor(m_level, tube, m_random)));
            break;
        case After:
            addMark(tube.marks, {kind, number + (m_uncovered.size() > 4 ? 1 : 0)});
            break;
        }
        if (!coversBalls(kind)) {
            m_level.tubes.push_back(added);
        }
    }

private:
    /// Each colour once, before any comes again.
    Colour nextColour() {
        if (m_colours.empty()) {
            m_colours = coloursOf(m_level);
        }
        return drawFrom(m_colours, m_random);
    }

    Position& m_level;
    Random& m_random;
    std::vector<int> m_uncovered;
    Balls m_colours;
};

} // namespace

bool coversBalls(Mark::Kind kind) {
    return kind == Until || kind == After;
}

Position withRandomMarks(Position deal, const MarkCounts& counts, Goal goal, Random& random) {
    deal.goal = goal;
    // If every colour filled a tube, the other goals would hardly differ from the usual one.
    Balls colours = goal == Goal::Sorted ? Balls{} : coloursOf(deal);
    for (std::size_t left = colours.size() / 2; left > 0; --left) {
        takeBall(deal, drawFrom(colours, random));
    }
    Marker marker{deal, random};
    for (const MarkInfo& info : kGeneratedMarks) {
        for (int number = 1; number <= counts[static_cast<std::size_t>(info.kind)]; ++number) {
            marker.add(info.kind, number);
        }
    }
    return deal;
}

} // namespace marblewise::sort

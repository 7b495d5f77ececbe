#include "sort/solver/lost_by_counts.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace marblewise::sort {
namespace {

std::vector<Tally> withoutHidden(std::vector<Tally> tallies) {
    std::erase_if(tallies, [](const Tally& tally) { return tally.colour == Colour::Hidden; });
    return tallies;
}

std::vector<Tally> coloursSeenIn(const Tube& tube) {
    std::vector<Tally> tallies;
    addToTallies(tallies, tube.balls);
    return withoutHidden(std::move(tallies));
}

/// Whether a won position could have the tube just as it is.
bool mayEndAsItIs(const Tube& tube, Goal goal, const std::vector<Tally>& colours) {
    const std::vector<Tally> own = coloursSeenIn(tube);
    const bool hasAll = own.empty() || std::ranges::count(colours, own.front()) > 0;
    return tube.balls.empty() ||
           (own.size() <= 1 && !tube.isSpare() && (goal != Goal::Sorted || tube.room() == 0) &&
            (goal != Goal::Gathered || hasAll));
}

/// The tubes in which colours can end, parted into those of one size and the others. Where tubes
/// need not end full, larger ones count as of that size.
class TubesOfSize {
public:
    TubesOfSize(const Position& position, int size) : m_goal{position.goal}, m_largest{size} {
        for (const Tube& tube : position.tubes) {
            if (tube.isSpare()) {
                continue;
            }
            if (m_goal == Goal::Sorted ? tube.capacity == size : tube.capacity >= size) {
                ++m_count;
                m_largest = std::max(m_largest, tube.capacity);
            } else {
                m_othersFill |= m_othersFill << tube.capacity;
                m_othersHold = m_goal == Goal::Gathered ? std::max(m_othersHold, tube.capacity)
                                                        : m_othersHold + tube.capacity;
            }
        }
    }

    int count() const { return m_count; }

    /// The fewest of them that so many balls need, even with all the other tubes to themselves.
    int neededFor(int balls) const {
        if (m_goal == Goal::Gathered) {
            return balls > m_othersHold ? 1 : 0;
        }
        int needed = 0;
        while (balls > 0 &&
               (m_goal == Goal::Sorted ? !fits(m_othersFill, balls) : balls > m_othersHold)) {
            balls -= m_largest;
            ++needed;
        }
        return needed;
    }

private:
    Goal m_goal;
    int m_largest;
    int m_count = 0;
    int m_othersHold = 0;
    Totals m_othersFill{1};
};

std::optional<Problem> whyTubesAreTooFew(const Position& position,
                                         const std::vector<Tally>& colours) {
    for (int size = kMaxCapacity + 1; size > 0; --size) {
        const TubesOfSize tubes{position, size};
        std::vector<Tally> rivals;
        int needed = 0;
        for (const Tally& tally : colours) {
            const int own = tubes.neededFor(tally.count);
            rivals.insert(rivals.end(), own > 0 ? 1 : 0, tally);
            needed += own;
        }
        if (needed > tubes.count()) {
            const bool fitsNone = tubes.count() == 0 && position.goal == Goal::Gathered;
            return Problem{fitsNone ? Problem::Code::TooManyToGather
                                    : Problem::Code::TooFewTubesOfSize,
                           {rivals}};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> whyLostByCounts(const Position& position) {
    const std::vector<Tally> colours = withoutHidden(talliesOf(position));
    for (int number = 1; const Tube& tube : position.tubes) {
        if (has(tube.marks, Mark::Kind::Fixed) && coloursSeenIn(tube).size() > 1) {
            return Problem{Problem::Code::FixedTubeIsMixed, {number}};
        }
        ++number;
    }
    for (const int tube : closedForGood(position)) {
        if (!mayEndAsItIs(position.tubes[tube], position.goal, colours)) {
            return Problem{Problem::Code::TubeNeverOpens, {tube + 1}};
        }
    }
    // Hidden balls can make up the counts that full tubes need.
    return position.goal == Goal::Sorted && hiddenCount(position) > 0
               ? std::nullopt
               : whyTubesAreTooFew(position, colours);
}

std::vector<int> closedForGood(const Position& position) {
    int shortest = kMaxCapacity;
    for (const Tube& tube : position.tubes) {
        shortest = tube.isSpare() ? shortest : std::min(shortest, tube.capacity);
    }
    std::vector<int> closed(position.tubes.size());
    std::iota(closed.begin(), closed.end(), 0);
    std::vector<Tally> inReach;
    for (std::size_t before = 0; std::exchange(before, closed.size()) != closed.size();) {
        Balls finished; // As many tubes of each colour as could be finished at once.
        for (const auto [colour, count] : inReach) {
            if (colour == Colour::Hidden) {
                return {};
            }
            finished.insert(finished.end(), count / shortest, colour);
        }
        std::erase_if(closed, [&](int tube) {
            const auto mark = closingMarkOf(position.tubes[tube].marks);
            const bool opens = !mark || opensWith(*mark, finished);
            addToTallies(inReach, opens ? position.tubes[tube].balls : Balls{});
            return opens;
        });
    }
    return closed;
}

} // namespace marblewise::sort

#include "sort/solver/lost_by_counts.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>
#include <utility>

namespace marblewise::sort {
namespace {

bool isMixed(const Tube& tube) {
    return tube.topRun() < tube.size();
}

/// The colours that could not end in these tubes, even with no other colour in the way.
std::vector<Tally> coloursThatDoNotFit(std::vector<Tally> colours, const Position& tubes) {
    const Totals totals = totalsThatFit(tubes);
    std::erase_if(colours, [&](const Tally& tally) {
        const auto holdsAll = [&](const Tube& tube) {
            return !tube.isSpare() && tube.capacity >= tally.count;
        };
        return tubes.goal == Goal::Gathered ? std::ranges::any_of(tubes.tubes, holdsAll)
                                            : fits(totals, tally.count);
    });
    return colours;
}

/// More colours need a tube of some size than there are such tubes.
std::optional<Problem> whyTubesAreTooFew(const Position& position) {
    const std::vector<Tally> colours = talliesOf(position);
    const bool gathers = position.goal == Goal::Gathered;
    if (const auto tooMany = coloursThatDoNotFit(colours, position); gathers && !tooMany.empty()) {
        return Problem{Problem::Code::TooManyToGather, {tooMany}};
    }
    for (int size = kMaxCapacity; size > 0; --size) {
        Position others = position;
        const std::size_t ofSize = std::erase_if(others.tubes, [&](const Tube& tube) {
            return !tube.isSpare() && (gathers ? tube.capacity >= size : tube.capacity == size);
        });
        if (const auto rivals = coloursThatDoNotFit(colours, others); rivals.size() > ofSize) {
            return Problem{Problem::Code::TooFewTubesOfSize, {rivals}};
        }
    }
    return std::nullopt;
}

/// The closed tubes that stay so, even if all the balls in reach finish tubes.
std::vector<Tube> closedForGood(const Position& position) {
    int shortest = kMaxCapacity;
    for (const Tube& tube : position.tubes) {
        shortest = tube.isSpare() ? shortest : std::min(shortest, tube.capacity);
    }
    std::vector<Tube> closed = position.tubes;
    std::vector<Tally> inReach;
    for (std::size_t before = 0; std::exchange(before, closed.size()) != closed.size();) {
        Balls finished; // As many tubes of each colour as could be finished at once.
        for (const auto [colour, count] : inReach) {
            finished.insert(finished.end(), count / shortest, colour);
        }
        const auto opened = std::ranges::partition(closed, [&](const Tube& tube) {
            const auto mark = closingMarkOf(tube.marks);
            return mark && !opensWith(*mark, finished);
        });
        for (const Tube& tube : opened) {
            addToTallies(inReach, tube.balls);
        }
        closed.erase(opened.begin(), opened.end());
    }
    return closed;
}

} // namespace

std::optional<Problem> whyLostByCounts(const Position& position) {
    if (hiddenCount(position) > 0) {
        return std::nullopt;
    }
    for (int number = 1; const Tube& tube : position.tubes) {
        if (isMixed(tube) && has(tube.marks, Mark::Kind::Fixed)) {
            return Problem{Problem::Code::FixedTubeIsMixed, {number}};
        }
        ++number;
    }
    if (std::ranges::any_of(closedForGood(position), isMixed)) {
        return Problem{Problem::Code::TubeNeverOpens};
    }
    return whyTubesAreTooFew(position);
}

} // namespace marblewise::sort

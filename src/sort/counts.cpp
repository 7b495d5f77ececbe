#include "sort/counts.h"

#include "sort/hidden/hidden.h"

#include <algorithm>

namespace marblewise::sort {

Totals totalsThatFit(const Position& position) {
    if (position.goal != Goal::Sorted) {
        return ~Totals{};
    }
    Totals totals{1};
    for (const Tube& tube : position.tubes) {
        totals |= totals << (tube.isSpare() ? 0 : tube.capacity);
    }
    return totals;
}

bool fits(const Totals& totals, int count) {
    return count >= 0 && count < static_cast<int>(totals.size()) && totals[count];
}

std::vector<int> mostTubesByBalls(const Position& position, int mostBalls) {
    std::vector<int> most(mostBalls + 1, -kMaxTubes - 1);
    most[0] = 0;
    for (const Tube& tube : position.tubes) {
        for (int balls = tube.isSpare() ? 0 : mostBalls; balls >= tube.capacity; --balls) {
            most[balls] = std::max(most[balls], most[balls - tube.capacity] + 1);
        }
    }
    return most;
}

std::vector<Tally> talliesOf(const Position& position) {
    std::vector<Tally> tallies;
    for (const Tube& tube : position.tubes) {
        addToTallies(tallies, tube.balls);
    }
    return tallies;
}

std::vector<Tally> miscounted(const Position& position) {
    if (position.goal != Goal::Sorted || (hiddenCount(position) > 0 && hasCompletion(position))) {
        return {};
    }
    const Totals totals = totalsThatFit(position);
    std::vector<Tally> tallies = talliesOf(position);
    std::erase_if(tallies, [&](const Tally& tally) {
        return tally.colour == Colour::Hidden || fits(totals, tally.count);
    });
    return tallies;
}

std::optional<Problem> whyCountsAreOff(const Position& position) {
    std::vector<Tally> off = miscounted(position);
    if (const int hidden = hiddenCount(position); hidden > 0 && !hasCompletion(position)) {
        off.push_back({Colour::Hidden, hidden});
        return Problem{Problem::Code::HiddenCountsAreOff, {hidden, off}};
    }
    if (off.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(off, std::greater{}, &Tally::count);
    const Totals totals = totalsThatFit(position);
    for (int slips = 1; slips <= position.capacity / 2; ++slips) {
        for (const Tally& many : off) {
            for (const Tally& few : off) {
                if (many != few && fits(totals, many.count - slips) &&
                    fits(totals, few.count + slips)) {
                    return Problem{Problem::Code::ColoursMixedUp,
                                   {slips, off, many.colour, few.colour}};
                }
            }
        }
    }
    const auto isUsual = [&](const Tube& tube) {
        return tube.capacity == position.capacity || tube.isSpare();
    };
    if (std::ranges::all_of(position.tubes, isUsual)) {
        return Problem{Problem::Code::CountsDoNotFillTubesOf, {off, position.capacity}};
    }
    return Problem{Problem::Code::CountsDoNotFillTubes, {off}};
}

Position withoutNeedlessSpares(const Position& position) {
    Position plain = position;
    Totals withSpares;
    for (Totals all = totalsThatFit(position); Tube & tube : plain.tubes) {
        if (std::erase(tube.marks, Mark{Mark::Kind::Spare}) > 0) {
            withSpares |= all << tube.capacity;
            all |= withSpares;
        }
    }
    const auto mayEndInOne = [&](const Tally& tally) { return fits(withSpares, tally.count); };
    return isPlain(plain) && std::ranges::none_of(talliesOf(position), mayEndInOne) ? plain
                                                                                    : position;
}

bool looksHalfPlayed(const Position& position) {
    return std::ranges::any_of(
               position.tubes,
               [](const Tube& tube) { return tube.size() > 0 && tube.room() > 0; }) &&
           isPlain(withoutNeedlessSpares(position));
}

} // namespace marblewise::sort

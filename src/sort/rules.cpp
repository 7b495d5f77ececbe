#include "sort/rules.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

using Code = Problem::Code;

int amountOf(const Position& position, Move move) {
    const int lifted = std::min(liftedFrom(position.tubes[move.from], position.rule),
                                move.most > 0 ? move.most : kMaxCapacity);
    const int carried = carriedInto(position.tubes[move.to].room(), lifted, position.rule);
    return carried > 0 ? carried : lifted;
}

/// A tube that opens may be finished itself, and so open more.
void openTubes(Position& position) {
    for (bool hasOpened = std::ranges::any_of(position.tubes, isClosed, &Tube::marks); hasOpened;) {
        hasOpened = false;
        const Balls finished = finishedIn(position);
        for (Tube& tube : position.tubes) {
            hasOpened |=
                std::erase_if(tube.marks, [&](Mark mark) { return opensWith(mark, finished); }) > 0;
        }
    }
}

std::optional<Problem> whyNeverOpen(const Position& opening) {
    for (int tube = 0; tube < opening.tubeCount(); ++tube) {
        for (const Mark mark : opening.tubes[tube].marks) {
            const auto holdsIt = [&](const Tube& other) {
                return std::ranges::count(other.balls, mark.colour()) > 0;
            };
            if (mark.kind == Mark::Kind::Until && std::ranges::none_of(opening.tubes, holdsIt) &&
                std::ranges::count(candidatesFor(opening), mark.colour()) == 0) {
                return Problem{Code::CurtainColourMissing, {tube + 1, mark.colour()}};
            }
        }
    }
    return std::nullopt;
}

std::optional<Problem> whyMisshapen(const Tube& tube, int number) {
    if (tube.capacity < 1 || tube.capacity > kMaxCapacity) {
        return Problem{Code::BadTubeCapacity, {number, tube.capacity, kMaxCapacity}};
    }
    if (tube.room() < 0) {
        return Problem{Code::OverfullTube, {number, tube.size(), tube.capacity}};
    }
    if (!tube.balls.empty() && has(tube.marks, Mark::Kind::Locked)) {
        return Problem{Code::LockedTubeHoldsBalls, {number}};
    }
    return std::nullopt;
}

} // namespace

int Tube::topRun() const {
    const auto other = [this](Colour ball) {
        return ball != balls.back() || ball == Colour::Hidden;
    };
    return static_cast<int>(std::find_if(balls.rbegin(), balls.rend(), other) - balls.rbegin());
}

int Tube::leavingRun(Rule rule) const {
    if (rule != Rule::Drain) {
        return topRun();
    }
    const auto other = [this](Colour ball) {
        return ball != balls.front() || ball == Colour::Hidden;
    };
    return static_cast<int>(std::ranges::find_if(balls, other) - balls.begin());
}

std::optional<int> Tube::uncoveredSlot(Rule rule) const {
    if (balls.empty() || isClosed(marks)) {
        return std::nullopt;
    }
    if (hasHiddenTop()) {
        return size() - 1;
    }
    return leavingBall(rule) == Colour::Hidden && !whyNotGive(marks) ? std::optional{0}
                                                                     : std::nullopt;
}

bool Tube::isSorted() const {
    return balls.empty() || topRun() == capacity;
}

std::vector<Place> placesIn(const Position& position) {
    std::vector<Place> places;
    for (int tube = 0; tube < position.tubeCount(); ++tube) {
        for (int slot = 0; slot < position.tubes[tube].size(); ++slot) {
            places.push_back({tube, slot});
        }
    }
    return places;
}

bool isPlain(const Position& position) {
    return position.rule != Rule::Drain && position.goal == Goal::Sorted &&
           std::ranges::all_of(position.tubes, &Marks::empty, &Tube::marks);
}

Balls finishedIn(const Position& position) {
    Balls colours;
    for (const Tube& tube : position.tubes) {
        if (tube.isFinished()) {
            colours.push_back(tube.balls.back());
        }
    }
    return colours;
}

Position startOf(const Position& opening) {
    Position start = withForcedColours(opening);
    openTubes(start);
    return start;
}

std::optional<Problem> whyIllegal(const Position& position, Move move) {
    for (const int tube : {move.from, move.to}) {
        if (tube < 0 || tube >= position.tubeCount()) {
            return Problem{Code::NoSuchTube, {tube + 1, position.tubeCount()}};
        }
    }
    const Tube& from = position.tubes[move.from];
    const Tube& to = position.tubes[move.to];
    if (move.from == move.to) {
        return Problem{Code::SameTube, {move.from + 1}};
    }
    if (auto problem = whyNotGive(from.marks, move.from + 1)) {
        return problem;
    }
    if (from.balls.empty()) {
        return Problem{Code::TubeIsEmpty, {move.from + 1}};
    }
    const Colour colour = from.leavingBall(position.rule);
    if (auto problem = whyNotTake(to.marks, colour, move.to + 1);
        problem && colour != Colour::Hidden) {
        return problem;
    }
    if (to.room() == 0) {
        return Problem{Code::TubeIsFull, {move.to + 1}};
    }
    if (colour == Colour::Hidden) {
        return Problem{position.rule == Rule::Drain ? Code::BottomIsHidden : Code::TopIsHidden,
                       {move.from + 1}};
    }
    if (to.hasHiddenTop()) {
        return Problem{Code::TopIsHidden, {move.to + 1}};
    }
    if (!to.balls.empty() && to.balls.back() != colour) {
        return Problem{Code::TopsDiffer, {move.to + 1, to.balls.back(), colour}};
    }
    if (const int amount = amountOf(position, move); amount > to.room()) {
        return Problem{Code::RunDoesNotFit, {amount, move.to + 1, to.room()}};
    }
    return std::nullopt;
}

std::optional<Problem> whyAgainstTheRule(const Position& position, Move move) {
    const Move whole{move.from, move.to};
    if (auto problem = whyIllegal(position, whole)) {
        return problem;
    }
    if (const int amount = amountOf(position, whole); amount != amountOf(position, move)) {
        return Problem{Code::RunIsSplit, {amount, move.from + 1}};
    }
    return std::nullopt;
}

std::vector<Move> legalMoves(const Position& position) {
    std::vector<Move> moves;
    for (int from = 0; from < position.tubeCount(); ++from) {
        for (int to = 0; to < position.tubeCount(); ++to) {
            if (!whyIllegal(position, {from, to})) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

Step play(const Position& position, Move move) {
    Step step{position.tubes[move.from].leavingBall(position.rule), amountOf(position, move),
              position};
    advance(step.after, move);
    return step;
}

void advance(Position& position, Move move) {
    const int count = amountOf(position, move);
    Balls& source = position.tubes[move.from].balls;
    Tube& target = position.tubes[move.to];
    const auto first = position.rule == Rule::Drain ? source.begin() : source.end() - count;
    target.balls.insert(target.balls.end(), count, *first);
    source.erase(first, first + count);
    if (target.isFinished()) {
        openTubes(position);
    }
}

int liftedFrom(const Tube& tube, Rule rule) {
    const int run = whyNotGive(tube.marks) ? 0 : tube.leavingRun(rule);
    return rule == Rule::Ball ? std::min(run, 1) : run;
}

int carriedInto(int room, int lifted, Rule rule) {
    return rule == Rule::Run && lifted > room ? 0 : std::min(room, lifted);
}

bool isWon(const Position& position) {
    if (std::ranges::any_of(position.tubes,
                            [](const Tube& tube) { return tube.size() > 0 && tube.isSpare(); })) {
        return false;
    }
    if (position.goal == Goal::Sorted) {
        return std::ranges::all_of(position.tubes, &Tube::isSorted);
    }
    const auto used = std::ranges::count_if(position.tubes, &Tube::size);
    return std::ranges::all_of(position.tubes,
                               [](const Tube& tube) { return tube.topRun() == tube.size(); }) &&
           (position.goal == Goal::Unmixed || std::ssize(talliesOf(position)) == used);
}

bool hasMoves(const Position& position) {
    // A hidden top only waits for its colour.
    return !isWon(position) && (!legalMoves(position).empty() || !uncoveredTubes(position).empty());
}

bool isEquivalent(const Position& one, const Position& other) {
    return one == other;
}

std::optional<Problem> whyInvalid(const Position& opening) {
    if (opening.tubes.empty()) {
        return Problem{Code::NoTubes};
    }
    if (opening.tubeCount() > kMaxTubes) {
        return Problem{Code::TooManyTubes, {opening.tubeCount(), kMaxTubes}};
    }
    if (opening.capacity < 1 || opening.capacity > kMaxCapacity) {
        return Problem{Code::BadCapacity, {std::to_string(opening.capacity), kMaxCapacity}};
    }
    for (int tube = 0; tube < opening.tubeCount(); ++tube) {
        if (auto problem = whyMisshapen(opening.tubes[tube], tube + 1)) {
            return problem;
        }
    }
    const auto problem = whyCountsAreOff(opening);
    return problem ? problem : whyNeverOpen(opening);
}

std::vector<Problem> warningsAbout(const Position& /*opening*/) {
    return {};
}

} // namespace marblewise::sort

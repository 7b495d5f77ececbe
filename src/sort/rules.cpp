#include "sort/rules.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

using Code = Problem::Code;

int amountOf(const Position& position, Move move) {
    const int lifted =
        std::min(liftedFrom(position, move.from), move.most > 0 ? move.most : kMaxCapacity);
    return position.rule == Rule::Pour ? std::min(lifted, position.tubes[move.to].room()) : lifted;
}

std::optional<Problem> whyMisshapen(const Tube& tube, int number) {
    if (tube.capacity < 1 || tube.capacity > kMaxCapacity) {
        return Problem{Code::BadTubeCapacity, {number, tube.capacity, kMaxCapacity}};
    }
    if (tube.room() < 0) {
        return Problem{Code::OverfullTube, {number, tube.size(), tube.capacity}};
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

bool Tube::isSorted() const {
    return balls.empty() || topRun() == capacity;
}

Position startOf(const Position& opening) {
    return withForcedColours(opening);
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
    if (from.balls.empty()) {
        return Problem{Code::TubeIsEmpty, {move.from + 1}};
    }
    if (to.room() == 0) {
        return Problem{Code::TubeIsFull, {move.to + 1}};
    }
    if (from.hasHiddenTop() || to.hasHiddenTop()) {
        return Problem{Code::TopIsHidden, {(from.hasHiddenTop() ? move.from : move.to) + 1}};
    }
    if (!to.balls.empty() && to.balls.back() != from.balls.back()) {
        return Problem{Code::TopsDiffer, {move.to + 1, to.balls.back(), from.balls.back()}};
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
    Step step{position.tubes[move.from].balls.back(), amountOf(position, move), position};
    advance(step.after, move);
    return step;
}

void advance(Position& position, Move move) {
    const int count = amountOf(position, move);
    Balls& source = position.tubes[move.from].balls;
    Balls& target = position.tubes[move.to].balls;
    target.insert(target.end(), count, source.back());
    source.erase(source.end() - count, source.end());
}

int liftedFrom(const Position& position, int tube) {
    const int run = position.tubes[tube].topRun();
    return position.rule == Rule::Ball ? std::min(run, 1) : run;
}

bool isWon(const Position& position) {
    return std::ranges::all_of(position.tubes, &Tube::isSorted);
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
    return whyCountsAreOff(opening);
}

std::vector<Problem> warningsAbout(const Position& /*opening*/) {
    return {};
}

} // namespace marblewise::sort

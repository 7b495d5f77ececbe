#pragma once

#include "sort/marks.h"

#include <optional>
#include <vector>

namespace marblewise::sort {

inline constexpr int kMaxTubes = 64;
inline constexpr int kMaxCapacity = 16;

/// What one move carries.
enum class Rule {
    Ball,  ///< The top ball.
    Run,   ///< All top balls of one colour, and only if they all fit.
    Pour,  ///< As many top balls of one colour as fit.
    Drain, ///< As many bottom balls of one colour as fit. They land on top, and the rest sink.
};

/// When a level is won.
enum class Goal {
    Sorted,   ///< Every tube is empty, or full of one colour.
    Unmixed,  ///< No tube holds two colours.
    Gathered, ///< That, and no colour is in two tubes.
};

struct Tube {
    Balls balls; ///< Bottom to top.
    int capacity = 0;
    Marks marks;

    int size() const { return static_cast<int>(balls.size()); }
    int room() const { return capacity - size(); }
    /// How many balls at the top are of one colour. Hidden balls are part of no run.
    int topRun() const;
    /// The same at the end that balls leave by, and the first ball there. It must not be empty.
    int leavingRun(Rule rule) const;
    Colour leavingBall(Rule rule) const {
        return rule == Rule::Drain ? balls.front() : balls.back();
    }
    bool hasHiddenTop() const { return !balls.empty() && balls.back() == Colour::Hidden; }
    /// The slot of a hidden ball that is in view, and whose colour is needed to go on.
    std::optional<int> uncoveredSlot(Rule rule) const;
    bool isSpare() const { return has(marks, Mark::Kind::Spare); }
    /// Neither closed nor spare, and full of two balls or more of one colour.
    bool isFinished() const {
        return capacity > 1 && topRun() == capacity && !isClosed(marks) && !isSpare();
    }
    /// Empty, or full of one colour.
    bool isSorted() const;

    auto operator<=>(const Tube&) const = default;
};

/// A slot of a tube, from the bottom. Both count from 0.
struct Place {
    int tube = 0;
    int slot = 0;

    auto operator<=>(const Place&) const = default;
};

struct Position {
    Rule rule = Rule::Ball;
    int capacity = 4; ///< The usual one, which the notation states once. Each tube has its own.
    std::vector<Tube> tubes;
    Goal goal = Goal::Sorted;

    int tubeCount() const { return static_cast<int>(tubes.size()); }
    bool hasBallAt(Place place) const {
        return place.tube >= 0 && place.tube < tubeCount() && place.slot >= 0 &&
               place.slot < tubes[place.tube].size();
    }
    Colour& operator[](Place place) { return tubes[place.tube].balls[place.slot]; }
    Colour operator[](Place place) const { return tubes[place.tube].balls[place.slot]; }

    bool operator==(const Position&) const = default;
};

/// Tubes count from 0 here, and from 1 for people.
struct Move {
    int from;
    int to;
    /// If not 0, the move carries no more balls than this: the next was hidden when it was made.
    int most = 0;

    bool operator==(const Move&) const = default;
};

struct Step {
    Colour colour;
    int count;
    Position after;
};

/// Those that hold a ball.
std::vector<Place> placesIn(const Position& position);
/// Whether it has no marks, the usual goal, and a rule that takes from the top.
bool isPlain(const Position& position);
/// The colours of the finished tubes.
Balls finishedIn(const Position& position);

/// The position before move 1. Hidden balls have their colour there if the counts force it, and
/// tubes are open if their condition holds.
Position startOf(const Position& opening);

std::optional<Problem> whyIllegal(const Position& position, Move move);
/// Also refuses a move such as 1-4x1 that leaves behind balls which the rule would take along.
std::optional<Problem> whyAgainstTheRule(const Position& position, Move move);
std::vector<Move> legalMoves(const Position& position);

/// The move must be legal.
Step play(const Position& position, Move move);
/// The same in place.
void advance(Position& position, Move move);
/// How many balls a player picks up from a tube, before it is known how many fit.
int liftedFrom(const Tube& tube, Rule rule);
/// How many of those go into a tube with so much room: all, some, or 0 if there is no such move.
int carriedInto(int room, int lifted, Rule rule);

bool isWon(const Position& position);
bool hasMoves(const Position& position);
bool isEquivalent(const Position& one, const Position& other);

/// What makes this no level that Marblewise takes.
std::optional<Problem> whyInvalid(const Position& opening);

/// What the user may not expect of a valid level.
std::vector<Problem> warningsAbout(const Position& opening);

} // namespace marblewise::sort

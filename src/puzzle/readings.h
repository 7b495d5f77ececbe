#pragma once

#include "puzzle/puzzle.h"

/// What the rules of the games say about how a text is to be read.
namespace marblewise::puzzle {

/// Which end of each tube a text gives first.
enum class Order { BottomFirst, TopFirst };

/// What a text may leave open about a level.
struct Reading {
    sort::Rule rule = sort::Rule::Ball;
    Order order = Order::BottomFirst;

    bool operator==(const Reading&) const = default;
};

/// Which parts of a reading were not given.
struct Assumed {
    bool rule = false;
    bool order = false;

    bool any() const { return rule || order; }
    bool operator==(const Assumed&) const = default;
};

constexpr Order opposite(Order order) {
    return order == Order::TopFirst ? Order::BottomFirst : Order::TopFirst;
}

/// The level that the other reading gives, if it was read in that order.
sort::Position readAs(Reading other, sort::Position level, Order order);

/// Those that differ from the one taken in what was assumed, the likeliest first.
std::vector<Reading> otherReadings(Reading taken, Assumed assumed);

/// The first other reading under which the moves win. Any move rule is tried.
std::optional<Reading> readingThatWins(const sort::Position& level, Order order, Assumed assumed,
                                       std::span<const Move> moves);

struct CountedLevel {
    sort::Position level;
    int moves; ///< The fewest, as a text states.
};

/// The rule under which most of the counts are right, if that tells `ball` from `pour`.
std::optional<sort::Rule> ruleOfCounts(std::span<const CountedLevel> levels,
                                       const std::stop_token& stop);

/// 0 if both show the same balls, 1 if one move leads from the first to the second, and else
/// nothing. Tubes may be written either way up, and a row before its groups have vanished.
std::optional<int> movesBetween(const Puzzle& first, const Puzzle& second);

} // namespace marblewise::puzzle

#pragma once

#include "puzzle/puzzle.h"
#include "search/textbook.h"

namespace marblewise::study {

enum class Method {
    DepthFirst, ///< To the first solution.
    BreadthFirst,
    OwnColour,         ///< Zuma: breadth-first, only beside the ball's own colour.
    Usual,             ///< Zuma: that, and splitting pairs.
    PairHeuristic,     ///< Zuma: A* with 2 for each single and 1 for each pair.
    ColourCounts,      ///< Zuma: A* with the balls that the colours lack.
    DropAbsentColours, ///< Zuma: our solver, without the hand's colours that the row lacks.
    AStar,             ///< Ball Sort: with the simple bound.
    Marblewise,
};

/// For programs: "breadth_first".
std::string_view idOf(Method method);
bool makesEstimates(Method method);

/// The textbook methods that are compared on a game, the sound A* last.
std::vector<Method> textbookMethodsOf(puzzle::Game game);
/// The methods that can miss a game's shortest solution.
std::vector<Method> shortcutsOf(puzzle::Game game);

/// The textbook methods need to see every ball.
bool hasHiddenBalls(const puzzle::Position& opening);

using Trace = search::textbook::Trace<puzzle::Move>;

/// A search tree is followed up to so many states.
inline constexpr std::uint64_t kMostDrawnStates = 10'000;

/// What a method made of a puzzle.
struct Run {
    Method method = Method::Marblewise;
    std::optional<int> length; ///< -1 for "no solution". Nothing if it was cut short.
    puzzle::Moves moves;
    std::uint64_t states = 0;
    search::Interruption interruption = search::Interruption::None;
    Trace trace; ///< Kept only by tracedRun.
    /// An A*'s, at each position of a proved shortest solution. Given only by compare.
    std::vector<int> estimates;
};

/// The method must be one of the game's, and no ball hidden. A node limit counts states.
Run run(Method method, const puzzle::Position& opening, const search::Limits& limits = {},
        const std::stop_token& stop = {});
Run runOf(const puzzle::Outcome& outcome);

/// A textbook method's run up to kMostDrawnStates, with its trace.
Run tracedRun(Method method, const puzzle::Position& opening);

/// What an A* of the game takes the distance from a settled position to be.
int estimateOf(Method method, const puzzle::Position& position);

} // namespace marblewise::study

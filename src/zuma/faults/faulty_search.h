#pragma once

#include "zuma/faults/packed_balls.h"
#include "zuma/rules.h"

#include <string_view>
#include <unordered_set>

/// The textbook search with the faults that people give it. See docs/judge-cases.md.
namespace marblewise::zuma::faults {

/// A position, with what a program may know of the way to it.
struct Node {
    PackedBalls row;
    PackedBalls hand;
    int moves = 0;
    int splits = 0;
    int pairedAt = -1; ///< Where the last move made a pair of a single, if it did.
};

/// An insertion that a program may try. The front of a run stands for every place in it.
struct Step {
    const Node& opening;
    const Node& from;
    int inHand;
    int gap;

    Ball ball() const { return from.hand[inHand]; }
    bool joins() const { return from.row[gap] == ball(); }
    bool pops() const { return joins() && from.row[gap + 1] == ball(); }
    bool splits() const { return gap > 0 && from.row[gap - 1] == from.row[gap]; }
};

using Filter = bool (*)(const Step&);
/// Positions with one key count as the same.
using Key = std::uint64_t (*)(const Node&);

bool anyStep(const Step& step);
/// Beside the ball's own colour, or between the balls of a pair.
bool usualStep(const Step& step);
/// A key of these balls and the hand, in any order.
std::uint64_t keyWithHand(PackedBalls balls, const Node& node);
std::uint64_t exactKey(const Node& node);

enum class Walk {
    BreadthFirst,
    PairEstimate, ///< A*, with 2 for each single and 1 for each pair.
    Memoised,     ///< Depth-first; remembers the moves that are left from each key.
    Visited,      ///< Depth-first; never comes back to a key.
    Shallowest,   ///< Depth-first; comes back to a key only in fewer moves.
    FirstWin,     ///< As Visited, and answers with the first win.
};

/// What vanishes after a move.
enum class Clearing { Cascade, OwnGroup, TwoWaves, ThreeBalls, FirstGroup, OneWave };

struct Loops {
    enum class Outer { Gap, Hand };
    enum class Gaps { Rightwards, Leftwards };

    Outer outer = Outer::Gap;
    std::string_view handOrder{}; ///< Empty if the hand stays as given.
    Gaps gaps = Gaps::Rightwards;
};

/// One way to write the search. The defaults are those of the usual accepted solution.
struct Method {
    Filter tries = usualStep;
    Key key = exactKey;
    Walk walk = Walk::BreadthFirst;
    Clearing clearing = Clearing::Cascade;
    bool remembersDeadEnds = false; ///< Also positions with an empty hand.
    Filter triesFirst = nullptr;    ///< A first search, whose win is taken for the shortest.
    Loops loops{};
};

using Keys = std::unordered_set<std::uint64_t>;

struct Run {
    std::optional<int> answer; ///< Nothing if the nodes ran out.
    std::uint64_t nodes = 0;
};

/// What the method answers to a case within the classic limits. The exact key of each position
/// that it takes up is struck from `unmet`.
Run run(const Method& method, const Position& puzzle, std::uint64_t mostNodes,
        Keys* unmet = nullptr);

/// The exact keys of the positions on all wins by so many usual steps.
Keys keysOnWins(const Position& puzzle, int moves);

} // namespace marblewise::zuma::faults

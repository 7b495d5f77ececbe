#pragma once

// Ground truth and seeded levels for Ball Sort tests. Nothing here shares code with the solver.

#include "base/random.h"
#include "sort/notation.h"
#include "sort/rules.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

namespace marblewise::sort::oracle {

/// Every position that can be reached, up to the order of its tubes, and the moves between them.
struct Graph {
    std::vector<Position> positions; ///< The start first, and then by distance from it.
    std::vector<std::vector<int>> predecessors;
    std::vector<int> depths;
};

inline std::string keyOf(const Position& position) {
    std::vector<std::string> tubes;
    tubes.reserve(position.tubes.size());
    for (const Tube& tube : position.tubes) {
        tubes.push_back(symbolsOf(tube.balls) + notationOf(tube.marks) +
                        static_cast<char>(tube.capacity));
    }
    std::ranges::sort(tubes);
    std::string key;
    for (const std::string& tube : tubes) {
        key += tube;
    }
    return key;
}

/// Breadth-first, over all legal moves. With `untilWon` the last position is a won one, if any is.
inline Graph explore(const Position& start, bool untilWon = false) {
    Graph graph{{start}, {{}}, {0}};
    std::unordered_map<std::string, int> numbers{{keyOf(start), 0}};
    const auto isOver = [&] { return untilWon && isWon(graph.positions.back()); };
    for (int here = 0; here < std::ssize(graph.positions) && !isOver(); ++here) {
        for (const Move move : legalMoves(graph.positions[here])) {
            Position next = play(graph.positions[here], move).after;
            const auto [known, isNew] = numbers.try_emplace(keyOf(next), graph.positions.size());
            if (isNew) {
                graph.positions.push_back(std::move(next));
                graph.predecessors.emplace_back();
                graph.depths.push_back(graph.depths[here] + 1);
            }
            graph.predecessors[known->second].push_back(here);
            if (isOver()) {
                break;
            }
        }
    }
    return graph;
}

/// Nothing if the level is unsolvable. Practical up to about 7 tubes of 4.
inline std::optional<int> fewestMoves(const Position& position) {
    const Graph graph = explore(position, true);
    return isWon(graph.positions.back()) ? std::optional{graph.depths.back()} : std::nullopt;
}

/// The same for each position of a whole graph.
inline std::vector<std::optional<int>> fewestMovesFromEach(const Graph& graph) {
    std::vector<std::optional<int>> moves(graph.positions.size());
    std::vector<int> queue;
    for (int at = 0; at < std::ssize(moves); ++at) {
        if (isWon(graph.positions[at])) {
            moves[at] = 0;
            queue.push_back(at);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int before : graph.predecessors[queue[next]]) {
            if (!moves[before]) {
                moves[before] = *moves[queue[next]] + 1;
                queue.push_back(before);
            }
        }
    }
    return moves;
}

inline bool wins(Position position, std::span<const Move> moves) {
    for (const Move move : moves) {
        if (whyIllegal(position, move)) {
            return false;
        }
        position = play(position, move).after;
    }
    return isWon(position);
}

/// A valid level, which need not be solvable, is made by shuffling the balls of a sorted one.
struct Shape {
    Rule rule = Rule::Ball;
    int colours = 3;
    int capacity = 4;
    int spareTubes = 2;
    int repeatedTubes = 0;        ///< More full tubes, of colours that already have one.
    bool mixedCapacities = false; ///< Any tube may be shorter.
    bool partFilled = false;      ///< The balls are spread over the spare tubes too.
};

inline Position randomLevel(Random& random, const Shape& shape) {
    Position position{shape.rule, shape.capacity};
    const int fullTubes = shape.colours + shape.repeatedTubes;
    Balls balls;
    std::vector<int> slots;
    for (int tube = 0; tube < fullTubes + shape.spareTubes; ++tube) {
        const bool isShort = shape.mixedCapacities && random.below(2) == 0;
        const int capacity = isShort ? random.between(1, shape.capacity) : shape.capacity;
        position.tubes.push_back({{}, capacity});
        if (tube < fullTubes) {
            const int colour = tube < shape.colours ? tube : random.below(shape.colours);
            balls.insert(balls.end(), capacity, Colour{kColourSymbols[colour]});
        }
        slots.insert(slots.end(), tube < fullTubes || shape.partFilled ? capacity : 0, tube);
    }
    random.shuffle(balls);
    random.shuffle(slots);
    for (std::size_t ball = 0; ball < balls.size(); ++ball) {
        position.tubes[slots[ball]].balls.push_back(balls[ball]);
    }
    return position;
}

/// Any kind of level that breadth-first search settles in a few milliseconds.
inline Position randomSmallLevel(Random& random, Rule rule) {
    Shape shape{rule};
    shape.capacity = random.between(2, 5);
    const int fullTubes = random.between(2, shape.capacity > 3 ? 3 : 4);
    shape.repeatedTubes = random.below(3) == 0 ? random.between(1, fullTubes - 1) : 0;
    shape.colours = fullTubes - shape.repeatedTubes;
    shape.spareTubes = random.between(1, 2);
    shape.mixedCapacities = random.below(2) == 0;
    shape.partFilled = random.below(3) == 0;
    return randomLevel(random, shape);
}

} // namespace marblewise::sort::oracle

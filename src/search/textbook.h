#pragma once

#include "search/lease.h"

#include <algorithm>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

/// The searches of an algorithms course, written to be read. No answer of Marblewise rests on them.
namespace marblewise::search::textbook {

/// A position that a search has reached, as the move that led there.
template <class Move>
struct Node {
    int parent; ///< -1 for the start.
    Move move;
    int g;             ///< The moves from the start.
    int h;             ///< The estimate of the moves left; 0 in a search that makes none.
    int born;          ///< How many visits had begun when the search first saw it.
    int replaces = -1; ///< The node of a longer way to the same position.
};

/// All that a search did.
template <class Move>
struct Trace {
    std::vector<Node<Move>> nodes;
    std::vector<int> visits;  ///< The nodes that it took up, in order.
    std::optional<int> win;   ///< The node that it answers with.
    std::uint64_t states = 0; ///< The different positions among the nodes.
    Interruption interruption = Interruption::None;

    /// The search's answer: -1 for "no solution", and nothing if it was cut short.
    std::optional<int> length() const {
        if (interruption != Interruption::None) {
            return std::nullopt;
        }
        return win ? nodes[*win].g : -1;
    }

    std::vector<Move> movesTo(int node) const {
        std::vector<Move> moves;
        for (; node > 0; node = nodes[node].parent) {
            moves.push_back(nodes[node].move);
        }
        std::ranges::reverse(moves);
        return moves;
    }
};

/// The bookkeeping of the searches below. A Space has the types Position and Move, and the
/// functions start, movesFrom, advance, keyOf and estimate.
template <class Space>
class Tree {
public:
    using Position = typename Space::Position;
    using Move = typename Space::Move;
    static constexpr int kStart = 0;

    Tree(const Space& space, Budget& budget, int estimate = 0)
        : m_space{space}, m_budget{budget}, m_lease{budget} {
        m_trace.nodes.push_back({-1, {}, 0, estimate, 0});
        m_shortestWay.emplace(space.keyOf(space.start()), 0);
        m_budget.spend();
    }

    Node<Move>& operator[](int node) { return m_trace.nodes[node]; }
    int size() const { return static_cast<int>(m_trace.nodes.size()); }
    bool goesOn() const { return !m_budget.exhausted(); }

    /// Played again from the start, since a stored position would take ten times the room.
    Position positionOf(int node) const {
        Position position = m_space.start();
        for (const Move move : m_trace.movesTo(node)) {
            m_space.advance(position, move);
        }
        return position;
    }

    Position after(Position position, Move move) const {
        m_space.advance(position, move);
        return position;
    }

    bool knows(const Position& position) const {
        return m_shortestWay.contains(m_space.keyOf(position));
    }

    /// Whether a shorter way to the node's position has been found since.
    bool isOutdated(int node, const Position& position) const {
        return m_shortestWay.at(m_space.keyOf(position)) != node;
    }

    /// A new node, unless its position has been reached in as few moves or the budget is spent.
    std::optional<int> add(int parent, Move move, const Position& position) {
        constexpr std::size_t kBytesBesideKey = 160;
        const int moves = m_trace.nodes[parent].g + 1;
        std::string key = m_space.keyOf(position);
        const auto known = m_shortestWay.find(key);
        const int old = known == m_shortestWay.end() ? -1 : known->second;
        if (old >= 0 && m_trace.nodes[old].g <= moves) {
            return std::nullopt;
        }
        key.shrink_to_fit();
        m_bytes += key.size() + kBytesBesideKey;
        if (!m_budget.spend() || !m_lease.cover(m_bytes)) {
            return std::nullopt;
        }
        m_shortestWay[std::move(key)] = size();
        m_trace.nodes.push_back(
            {parent, move, moves, 0, static_cast<int>(m_trace.visits.size()), old});
        return size() - 1;
    }

    void visit(int node) { m_trace.visits.push_back(node); }

    Trace<Move> finish(std::optional<int> win) {
        m_trace.win = win;
        m_trace.states = m_shortestWay.size();
        m_trace.interruption = m_budget.interruption();
        return std::move(m_trace);
    }

private:
    const Space& m_space;
    Budget& m_budget;
    Lease m_lease;
    std::size_t m_bytes = 0;
    Trace<Move> m_trace;
    std::unordered_map<std::string, int> m_shortestWay; ///< Its node, by the position's key.
};

/// Takes up positions in the order in which it met them, so its first win is a shortest one. It
/// stops when it meets that win, which it therefore never takes up.
template <class Space>
Trace<typename Space::Move> breadthFirst(Space& space, Budget& budget) {
    Tree tree{space, budget};
    for (int node = 0; node < tree.size() && tree.goesOn(); ++node) {
        const auto position = tree.positionOf(node);
        tree.visit(node);
        if (isWon(position)) {
            return tree.finish(node);
        }
        for (const auto move : space.movesFrom(position)) {
            const auto next = tree.after(position, move);
            if (const auto child = tree.add(node, move, next); child && isWon(next)) {
                return tree.finish(child);
            }
        }
    }
    return tree.finish(std::nullopt);
}

enum class Until { FirstWin, ShortestWin };

/// Follows each move to its end before it tries the next. For the shortest win it backtracks
/// through every line that could still beat the best so far.
template <class Space>
Trace<typename Space::Move> depthFirst(Space& space, Budget& budget, Until until) {
    // What recursion would keep on the call stack, for which a line can be too long.
    struct Call {
        int node;
        typename Space::Position position;
        std::vector<typename Space::Move> moves;
        std::size_t tried = 0;
    };
    constexpr std::size_t kBytesPerCall = 4096;

    Tree tree{space, budget};
    tree.visit(tree.kStart);
    if (isWon(space.start())) {
        return tree.finish(tree.kStart);
    }
    std::optional<int> best;
    std::vector<Call> calls{{tree.kStart, space.start(), space.movesFrom(space.start())}};
    Lease lease{budget};
    while (!calls.empty() && tree.goesOn() && lease.cover(calls.size() * kBytesPerCall)) {
        Call& call = calls.back();
        if (call.tried == call.moves.size() || (best && tree[call.node].g + 1 >= tree[*best].g)) {
            calls.pop_back();
            continue;
        }
        const auto move = call.moves[call.tried++];
        const auto next = tree.after(call.position, move);
        const bool isPassed = until == Until::FirstWin && tree.knows(next);
        const auto child = isPassed ? std::nullopt : tree.add(call.node, move, next);
        if (!child) {
            continue;
        }
        tree.visit(*child);
        ++tree[*child].born; // It is seen and visited at once.
        if (!isWon(next)) {
            calls.push_back({*child, next, space.movesFrom(next)});
        } else if (until == Until::FirstWin) {
            return tree.finish(child);
        } else {
            best = child;
        }
    }
    return tree.finish(best);
}

/// Takes up the position with the least f = g + h; among those the least h; among those the
/// first met. Its answer is a shortest one if h never exceeds the moves that are left.
template <class Space>
Trace<typename Space::Move> aStar(Space& space, Budget& budget) {
    using Entry = std::tuple<int, int, int>; // f, h and the node.
    Tree tree{space, budget, space.estimate(space.start())};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, 0, tree.kStart);
    while (!open.empty() && tree.goesOn()) {
        const int node = std::get<2>(open.top());
        open.pop();
        const auto position = tree.positionOf(node);
        if (tree.isOutdated(node, position)) {
            continue;
        }
        tree.visit(node);
        if (isWon(position)) {
            return tree.finish(node);
        }
        for (const auto move : space.movesFrom(position)) {
            const auto next = tree.after(position, move);
            if (const auto child = tree.add(node, move, next)) {
                auto& added = tree[*child];
                added.h = space.estimate(next);
                open.emplace(added.g + added.h, added.h, *child);
            }
        }
    }
    return tree.finish(std::nullopt);
}

} // namespace marblewise::search::textbook

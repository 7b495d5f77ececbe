#include "zuma/faults/faulty_search.h"

#include "base/random.h"
#include "zuma/generator.h"
#include "zuma/solver/board.h"
#include "zuma/traits.h"

#include <memory_resource>
#include <queue>
#include <unordered_map>

namespace marblewise::zuma::faults {
namespace {

PackedBalls packed(const Balls& balls) {
    PackedBalls all;
    for (const Colour ball : balls) {
        all = all + static_cast<Ball>(kGeneratedColours.find(symbolOf(ball)) + 1);
    }
    return all;
}

Node nodeOf(Position puzzle, std::string_view handOrder) {
    std::ranges::stable_sort(puzzle.hand, {},
                             [&](Colour ball) { return handOrder.find(symbolOf(ball)); });
    return {packed(puzzle.row), packed(puzzle.hand)};
}

/// One pass over the row, which does not look again where it closes.
PackedBalls swept(PackedBalls row, Clearing clearing) {
    PackedBalls kept;
    for (int at = 0; at < row.size(); at = row.runEnd(at)) {
        const int count = row.runEnd(at) - at;
        if (count < kGroupSize) {
            kept = kept + row.from(at).first(count);
        } else if (clearing == Clearing::FirstGroup) {
            return row.without(at, count);
        }
    }
    return kept;
}

PackedBalls cleared(PackedBalls row, int at, Clearing clearing) {
    using enum Clearing;
    if (clearing == FirstGroup || clearing == OneWave) {
        return swept(row, clearing);
    }
    int waves = clearing == OwnGroup ? 1 : clearing == TwoWaves ? 2 : kNever;
    for (; waves > 0 && row[at] != Ball::None; --waves) {
        at = row.runStart(at);
        const int count = row.runEnd(at) - at;
        if (count < kGroupSize) {
            break;
        }
        row = row.without(at, clearing == ThreeBalls ? kGroupSize : count);
    }
    return row;
}

/// A lower bound from counting each colour, or kNever.
int movesNeeded(const Node& node) {
    int moves = 0;
    for (int kind = 1; kind <= kBallKinds; ++kind) {
        const auto ball = static_cast<Ball>(kind);
        const int missing = ballsMissing(node.row.count(ball));
        if (missing > node.hand.count(ball)) {
            return kNever;
        }
        moves += missing;
    }
    return moves;
}

int pairEstimateOf(PackedBalls row) {
    int moves = 0;
    for (int at = 0; at < row.size(); ++at) {
        moves += row[at - 1] == row[at] ? -1 : 2;
    }
    return moves;
}

class FaultySearch {
public:
    FaultySearch(const Method& method, const Position& puzzle, std::uint64_t mostNodes, Keys* unmet)
        : m_method{method}, m_opening{nodeOf(puzzle, method.loops.handOrder)},
          m_mostNodes{mostNodes}, m_unmet{unmet} {}

    Run run() {
        if (m_method.walk == Walk::BreadthFirst || m_method.walk == Walk::PairEstimate) {
            bestFirst();
        } else if (m_method.walk == Walk::Memoised) {
            m_best = movesLeftFrom(m_opening);
        } else {
            backtrack(m_opening);
        }
        if (m_nodes > m_mostNodes) {
            return {std::nullopt, m_nodes};
        }
        return {m_best < kNever ? m_best : kUnsolvable, m_nodes};
    }

    /// Adds the keys on the wins in so many moves that pass through the node. False if none does.
    bool collectWins(const Node& node, int moves, Keys& keys) {
        if (node.row.empty() || node.moves + std::max(1, movesNeeded(node)) > moves) {
            return node.row.empty();
        }
        const std::uint64_t key = exactKey(node);
        if (m_memory.try_emplace(key).second) {
            forEachChild(node, [&](const Node& child) {
                if (collectWins(child, moves, keys)) {
                    keys.insert(key);
                }
            });
        }
        return keys.contains(key);
    }

private:
    /// Under the true rules and with a true memory, a lost position bears on no other.
    bool maySkip(const Node& node) const {
        return m_method.key == exactKey && m_method.clearing == Clearing::Cascade &&
               movesNeeded(node) == kNever;
    }

    bool isTried(const Step& step) const {
        const auto& [row, hand, moves, splits, pairedAt] = step.from;
        const bool isDeadEnd = hand.size() == 1 && m_method.clearing == Clearing::Cascade &&
                               !m_method.remembersDeadEnds && !step.pops();
        return !isDeadEnd && row[step.gap - 1] != step.ball() && m_method.tries(step);
    }

    Node after(const Step& step) const {
        const Node& from = step.from;
        return {cleared(from.row.with(step.ball(), step.gap), step.gap, m_method.clearing),
                from.hand.without(step.inHand), from.moves + 1,
                from.splits + (step.splits() ? 1 : 0),
                step.joins() && !step.pops() ? step.gap : -1};
    }

    template <class Visit>
    void forEachChild(const Node& node, Visit visit) {
        if (m_nodes > m_mostNodes || maySkip(node)) {
            return;
        }
        std::array<int, kBallKinds> firstOfColour{};
        int colours = 0;
        for (int at = 0; at < node.hand.size(); ++at) {
            if (node.hand.first(at).count(node.hand[at]) == 0) {
                firstOfColour[colours++] = at;
            }
        }
        const int gaps = node.row.size() + 1;
        const bool isGapOuter = m_method.loops.outer == Loops::Outer::Gap;
        const bool isLeftwards = m_method.loops.gaps == Loops::Gaps::Leftwards;
        for (int outer = 0; outer < (isGapOuter ? gaps : colours); ++outer) {
            for (int inner = 0; inner < (isGapOuter ? colours : gaps); ++inner) {
                const auto [gap, colour] =
                    isGapOuter ? std::pair{outer, inner} : std::pair{inner, outer};
                const Step step{m_opening, node, firstOfColour[colour],
                                isLeftwards ? gaps - 1 - gap : gap};
                if (isTried(step)) {
                    ++m_nodes;
                    visit(after(step));
                }
            }
        }
    }

    bool isForgotten(const Node& node) const {
        return node.hand.empty() && !m_method.remembersDeadEnds;
    }

    void meet(const Node& node) {
        if (m_unmet != nullptr) {
            m_unmet->erase(exactKey(node));
        }
    }

    /// Whether the search goes on from here. It then remembers the position.
    bool admits(const Node& node) {
        if (node.row.empty()) {
            m_best = std::min(m_best, node.moves);
        }
        if (node.row.empty() || isForgotten(node)) {
            return false;
        }
        const auto [known, isNew] = m_memory.try_emplace(m_method.key(node), node.moves);
        if (!isNew && (m_method.walk != Walk::Shallowest || known->second <= node.moves)) {
            return false;
        }
        known->second = node.moves;
        meet(node);
        return true;
    }

    void bestFirst() {
        std::vector<Node> nodes;
        using Rank = std::pair<int, int>; // The total, and the index in `nodes`.
        std::priority_queue<Rank, std::vector<Rank>, std::greater<>> queue;
        const auto offer = [&](const Node& node) {
            if (admits(node)) {
                const int left = m_method.walk == Walk::PairEstimate ? pairEstimateOf(node.row) : 0;
                queue.emplace(node.moves + left, static_cast<int>(nodes.size()));
                nodes.push_back(node);
            }
        };
        offer(m_opening);
        while (!queue.empty() && m_best == kNever) {
            const Node node = nodes[queue.top().second];
            queue.pop();
            forEachChild(node, offer);
        }
    }

    void backtrack(const Node& node) {
        const bool isOver = m_method.walk == Walk::FirstWin && m_best < kNever;
        if (!isOver && node.moves < m_best && admits(node)) {
            forEachChild(node, [this](const Node& child) { backtrack(child); });
        }
    }

    int movesLeftFrom(const Node& node) {
        if (node.row.empty() || isForgotten(node)) {
            return node.row.empty() ? 0 : kNever;
        }
        const std::uint64_t key = m_method.key(node);
        if (const auto known = m_memory.find(key); known != m_memory.end()) {
            return known->second;
        }
        meet(node);
        int least = kNever;
        forEachChild(node,
                     [&](const Node& child) { least = std::min(least, 1 + movesLeftFrom(child)); });
        return m_memory[key] = least;
    }

    Method m_method;
    Node m_opening;
    std::uint64_t m_mostNodes;
    Keys* m_unmet;
    std::uint64_t m_nodes = 0;
    int m_best = kNever;
    std::pmr::monotonic_buffer_resource m_arena;
    std::pmr::unordered_map<std::uint64_t, int> m_memory{&m_arena};
};

} // namespace

bool anyStep(const Step& /*step*/) {
    return true;
}

bool usualStep(const Step& step) {
    return step.joins() || step.splits();
}

std::uint64_t keyWithHand(PackedBalls balls, const Node& node) {
    std::uint64_t counts = 0;
    for (PackedBalls rest = node.hand; !rest.empty(); rest = rest.from(1)) {
        counts += std::uint64_t{1} << 3 * static_cast<int>(rest[0]);
    }
    // Row and hand do not fit one word. A clash of 64 mixed bits is too rare to matter.
    return balls.bits() ^ Random { counts }.next();
}

std::uint64_t exactKey(const Node& node) {
    return keyWithHand(node.row, node);
}

Run run(const Method& method, const Position& puzzle, std::uint64_t mostNodes, Keys* unmet) {
    if (method.triesFirst != nullptr) {
        const Run first = run({.tries = method.triesFirst}, puzzle, mostNodes, unmet);
        if (first.answer != kUnsolvable) {
            return first;
        }
    }
    return FaultySearch{method, puzzle, mostNodes, unmet}.run();
}

Keys keysOnWins(const Position& puzzle, int moves) {
    Keys keys;
    FaultySearch{{}, puzzle, UINT64_MAX, nullptr}.collectWins(nodeOf(puzzle, {}), moves, keys);
    return keys;
}

} // namespace marblewise::zuma::faults

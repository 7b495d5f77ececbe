#pragma once

#include "sort/solver/outbox.h"

#include <memory>
#include <utility>

namespace marblewise::sort {

/// What a best-first search is after.
enum class Aim {
    Shortest, ///< A*, which raises the lower bound as it goes.
    /// A* that starts afresh for each length, and makes no child beyond it. It needs a solution to
    /// be known, as it cannot tell that there is none.
    Deepening,
    Any, ///< Greedy, by the estimate.
};

/// One thread's part of a best-first search: the positions whose hashes fall to it, and a queue of
/// those that wait. Children go to their shards through outboxes, which are read in the next round.
class alignas(64) Shard {
public:
    /// A* ranks by length, and within a length by this many grades of how much is left to do.
    static constexpr int kTiers = 16;
    static constexpr int kNoRank = std::numeric_limits<int>::max();

    /// What all shards do in one round.
    struct Round {
        int side;            ///< Which of the two sets of outboxes is written.
        int length;          ///< A* expands no position that needs more moves in all.
        int maxMoves;        ///< Longer solutions are of no interest.
        std::uint64_t nodes; ///< For each shard.
        bool usesOutboxes;   ///< If not, there is one shard, and it stores children at once.
    };

    Shard(Space& space, Aim aim, search::Budget& budget, int number, int count);

    /// The number of a node among those of all shards.
    NodeId sharedIdOf(NodeId id) const { return id * m_count + m_number; }
    const NodeStore& nodes() const { return m_nodes; }

    /// Takes the start, if it falls to this shard.
    void begin(const Child& start);
    void play(const Round& round, std::span<const std::unique_ptr<Shard>> all);

    /// Of all that waits here, and of what the last round sent.
    int lowestRank();
    /// A sorted position whose turn has come, or kNoNode.
    NodeId takeGoal() { return std::exchange(m_goal, kNoNode); }

private:
    int ownerOf(const Child& child) const;
    int rankOf(const Child& child, int cost, int leastLength) const;
    void receive(const Outbox& outbox);
    void enqueue(NodeId id, int rank);
    int lowestWaitingRank();
    NodeId pop();
    void expand(NodeId id, const Round& round);

    Space& m_space;
    Aim m_aim;
    search::Budget& m_budget;
    search::Lease m_outboxLease;
    int m_number;
    int m_count;
    int m_tierShift = 0;
    NodeStore m_nodes;
    std::vector<NodeId> m_queue; ///< For each rank, the newest node that waits.
    int m_rank = 0;              ///< None waits at a lower one.
    int m_lowestSent = kNoRank;
    NodeId m_goal = kNoNode;
    std::vector<Outbox> m_outboxes; ///< By side, then by the shard that it is for.
    Cells m_cells{};
    std::vector<Child> m_children;
};

} // namespace marblewise::sort

#include "sort/solver/best_first.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

/// A lone shard of this size stores its children at once, since it need not wait for memory.
constexpr NodeId kNodesInCache = 1U << 13;

/// The nodes that each shard spends in a round. A longer round saves waiting for other threads, but
/// it is late to follow up its best children.
std::uint64_t roundFor(NodeId stored, int shards) {
    return shards == 1 ? 32 : std::clamp<NodeId>(stored / 16, 64, 8192);
}

constexpr std::uint64_t kShortestSharedRound = 1024;

} // namespace

BestFirst::BestFirst(Space& space, Aim aim, search::WorkerPool& pool, Bounds& bounds)
    : m_space{space}, m_aim{aim}, m_pool{pool}, m_bounds{bounds} {
    for (int worker = 1; worker < pool.size(); ++worker) {
        m_copies.push_back(space.copy());
    }
    begin();
}

void BestFirst::begin() {
    const Child start = m_space.start();
    m_shards.clear();
    for (int worker = 0; worker < m_pool.size(); ++worker) {
        m_shards.push_back(std::make_unique<Shard>(worker == 0 ? m_space : *m_copies[worker - 1],
                                                   m_aim, m_pool.budgetOf(worker), worker,
                                                   m_pool.size()));
    }
    if (m_aim != Aim::Any) {
        m_bounds.raiseLowerBound(start.bound);
    }
    m_ceiling = m_aim == Aim::Deepening ? m_bounds.lowerBound() : Bounds::kAnyLength;
    m_pool.runAlone([&](int worker) { m_shards[worker]->begin(start); });
}

void BestFirst::advance(std::uint64_t nodes) {
    const search::Budget& budget = m_pool.budget();
    const std::uint64_t end = budget.nodes() + nodes;
    // Once memory was refused a position may be missing, so nothing more may be concluded.
    while (!budget.exhausted() && budget.nodes() < end) {
        int rank = Shard::kNoRank;
        for (const auto& shard : m_shards) {
            rank = std::min(rank, shard->lowestRank());
        }
        if (rank == Shard::kNoRank && m_ceiling >= m_bounds.maxMoves()) {
            m_bounds.settle();
            return;
        }
        if (rank == Shard::kNoRank) {
            m_bounds.raiseLowerBound(m_ceiling + 1);
            begin();
            continue;
        }
        const int length = m_aim == Aim::Any         ? 0
                           : m_aim == Aim::Deepening ? m_ceiling
                                                     : rank / Shard::kTiers;
        m_bounds.raiseLowerBound(length);
        if (m_bounds.isSettled()) {
            return;
        }
        m_side = 1 - m_side;
        const NodeId stored = m_shards.front()->nodes().size();
        const Shard::Round round{
            .side = m_side,
            .length = length,
            .maxMoves = std::min(m_ceiling, m_bounds.maxMoves()),
            .nodes = std::min(roundFor(stored, m_pool.size()), end - budget.nodes()),
            .usesOutboxes = m_pool.size() > 1 || stored >= kNodesInCache};
        const auto play = [&](int worker) { m_shards[worker]->play(round, m_shards); };
        if (round.nodes < kShortestSharedRound) {
            m_pool.runAlone(play);
        } else {
            m_pool.run(play);
        }
        for (const auto& shard : m_shards) {
            if (const NodeId goal = shard->takeGoal(); goal != kNoNode) {
                m_bounds.offer(m_space.poursAlong(pathTo(shard->sharedIdOf(goal))));
                return;
            }
        }
    }
}

std::vector<Cells> BestFirst::pathTo(NodeId sharedId) const {
    std::vector<Cells> path;
    while (sharedId != kNoNode) {
        const NodeStore& nodes = m_shards[sharedId % m_shards.size()]->nodes();
        const NodeId id = sharedId / m_shards.size();
        nodes.load(id, path.emplace_back());
        sharedId = nodes[id].parent;
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace marblewise::sort

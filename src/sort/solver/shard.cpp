#include "sort/solver/shard.h"

#include "sort/solver/estimate.h"

#include <algorithm>

namespace marblewise::sort {

Shard::Shard(Space& space, Aim aim, search::Budget& budget, int number, int count)
    : m_space{space}, m_aim{aim}, m_budget{budget}, m_outboxLease{budget}, m_number{number},
      m_count{count}, m_nodes{space.catalogue(), budget, space.likenesses(), kNoNode / count},
      m_outboxes(std::size_t{2} * count, Outbox{m_nodes.format()}) {}

void Shard::begin(const Child& start) {
    m_tierShift = std::bit_width(static_cast<unsigned>(start.bound / kTiers));
    m_rank = rankOf(start, 0, 0);
    if (ownerOf(start) == m_number) {
        enqueue(m_nodes.add(start, kNoNode, 0), m_rank);
    }
}

void Shard::play(const Round& round, std::span<const std::unique_ptr<Shard>> all) {
    for (const auto& sender : all) {
        receive(sender->m_outboxes[(1 - round.side) * m_count + m_number]);
    }
    for (Outbox& outbox : std::span{m_outboxes}.subspan(round.side * m_count, m_count)) {
        outbox.clear();
    }
    m_lowestSent = kNoRank;
    const int endRank = m_aim == Aim::Any ? kNoRank : (round.length + 1) * kTiers;
    const std::uint64_t endNode = m_budget.nodes() + round.nodes;
    while (m_budget.nodes() < endNode && lowestWaitingRank() < endRank && !m_budget.exhausted()) {
        const NodeId id = pop();
        if (m_nodes[id].bound == 0) {
            m_goal = id;
            return;
        }
        if (m_nodes[id].bound != Node::kSuperseded) {
            expand(id, round);
        }
    }
    std::size_t bytes = 0;
    for (const Outbox& outbox : m_outboxes) {
        bytes += outbox.bytes();
    }
    m_outboxLease.cover(bytes);
}

int Shard::lowestRank() {
    return std::min(lowestWaitingRank(), m_lowestSent);
}

inline int Shard::ownerOf(const Child& child) const {
    // The store goes by the highest and the lowest bits, so the hash is mixed first.
    const std::uint32_t stirred = child.hash * 0x9E3779B1U;
    return static_cast<int>(std::uint64_t{stirred} * m_count >> 32);
}

inline int Shard::rankOf(const Child& child, int cost, int leastLength) const {
    if (m_aim == Aim::Any) {
        return difficultyOf(m_space.catalogue(), child);
    }
    return std::max(leastLength, cost + child.bound) * kTiers +
           std::min(kTiers - 1, child.bound >> m_tierShift);
}

void Shard::receive(const Outbox& outbox) {
    // Prefetching by batches overlaps the cache misses: first of the slots, then of their nodes.
    constexpr std::size_t kBatch = 64;
    constexpr NodeId kNodesInCache = 1U << 16;
    for (std::size_t first = 0; first < outbox.size(); first += kBatch) {
        const std::size_t end = std::min(first + kBatch, outbox.size());
        for (std::size_t at = first; at < end; ++at) {
            m_nodes.prefetchSlot(outbox[at].hash);
        }
        for (std::size_t at = first; at < end && m_nodes.size() >= kNodesInCache; ++at) {
            m_nodes.prefetchMatch(outbox[at].hash);
        }
        for (std::size_t at = first; at < end; ++at) {
            const Outbox::Item& item = outbox[at];
            enqueue(m_nodes.add(item.hash, item.node, item.key()), item.rank);
        }
    }
}

inline void Shard::enqueue(NodeId id, int rank) {
    if (id == kNoNode) {
        return;
    }
    if (rank >= std::ssize(m_queue)) {
        m_queue.resize(rank + 1, kNoNode);
    }
    m_nodes[id].next = std::exchange(m_queue[rank], id);
    m_rank = std::min(m_rank, rank);
}

inline int Shard::lowestWaitingRank() {
    while (m_rank < std::ssize(m_queue) && m_queue[m_rank] == kNoNode) {
        ++m_rank;
    }
    return m_rank < std::ssize(m_queue) ? m_rank : kNoRank;
}

inline NodeId Shard::pop() {
    const NodeId id = m_queue[m_rank];
    m_queue[m_rank] = m_nodes[id].next;
    m_nodes.prefetch(m_queue[m_rank] == kNoNode ? id : m_queue[m_rank]);
    return id;
}

inline void Shard::expand(NodeId id, const Round& round) {
    const Node node = m_nodes[id];
    m_nodes.load(id, m_cells);
    m_children.clear();
    m_space.expand(m_cells, node.notes(), round.maxMoves - node.cost, m_children);
    m_budget.spend(nodesFor(m_children.size()) + m_space.takeExtraNodes());
    for (const Child& child : m_children) {
        const int cost = m_aim == Aim::Any ? 0 : node.cost + child.cost;
        const int rank = rankOf(child, cost, round.length);
        if (!round.usesOutboxes) {
            enqueue(m_nodes.add(child, id, cost), rank);
        } else {
            m_outboxes[round.side * m_count + ownerOf(child)].add(
                child, nodeOf(child, sharedIdOf(id), cost), rank);
            m_lowestSent = std::min(m_lowestSent, rank);
        }
    }
}

} // namespace marblewise::sort

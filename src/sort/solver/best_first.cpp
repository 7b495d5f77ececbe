#include "sort/solver/best_first.h"

#include "sort/solver/estimate.h"

#include <algorithm>
#include <utility>

namespace marblewise::sort {

namespace {

constexpr NodeId kNodesInCache = 1U << 16;
constexpr NodeId kNodesInNearCache = 1U << 12;
constexpr int kBatch = 16;
/// A* ranks by length, and within a length by this many grades of how much is left to do.
constexpr int kTiers = 16;

} // namespace

BestFirst::BestFirst(Space& space, Aim aim, search::Budget& budget, Findings& findings)
    : m_space{space}, m_aim{aim}, m_budget{budget}, m_findings{findings},
      m_nodes{space.catalogue(), budget} {
    const Child start = space.start();
    if (aim == Aim::Shortest) {
        m_tierShift = std::bit_width(static_cast<unsigned>(start.bound / kTiers));
        m_rank = start.bound * kTiers;
        findings.raiseLowerBound(start.bound);
    }
    push(start, kNoNode, 0);
}

void BestFirst::advance(std::uint64_t nodes) {
    const std::uint64_t end = m_budget.nodes() + nodes;
    // Once memory was refused a position may be missing, so nothing more may be concluded.
    while (!m_budget.exhausted() && m_budget.nodes() < end) {
        if (!reachWaitingRank()) {
            m_findings.settle();
            return;
        }
        if (m_aim == Aim::Shortest) {
            m_findings.raiseLowerBound(m_rank / kTiers);
            if (m_findings.isSettled()) {
                return;
            }
        }
        // In a larger table, the children of several nodes wait for memory together.
        int batch = m_nodes.size() < kNodesInNearCache ? 1 : kBatch;
        for (; batch > 0 && m_queue[m_rank] != kNoNode && !m_budget.exhausted(); --batch) {
            const NodeId id = pop();
            if (m_nodes[id].bound == 0) {
                m_findings.offer(m_space.poursAlong(m_nodes.pathTo(id)));
                return;
            }
            if (m_nodes[id].bound != Node::kSuperseded) {
                expand(id);
            }
        }
        pushChildren();
    }
}

inline void BestFirst::push(const Child& child, NodeId parent, int cost) {
    const NodeId id = m_nodes.add(child, parent, m_aim == Aim::Shortest ? cost : 0);
    if (id == kNoNode) {
        return;
    }
    const int rank = rankOf(child, cost);
    if (rank >= std::ssize(m_queue)) {
        m_queue.resize(rank + 1, kNoNode);
    }
    m_nodes[id].next = std::exchange(m_queue[rank], id);
    m_rank = std::min(m_rank, rank);
}

int BestFirst::rankOf(const Child& child, int cost) const {
    if (m_aim == Aim::Any) {
        return difficultyOf(m_space.catalogue(), child, 0);
    }
    return std::max(m_rank / kTiers, cost + child.bound) * kTiers +
           std::min(kTiers - 1, child.bound >> m_tierShift);
}

bool BestFirst::reachWaitingRank() {
    while (m_rank < std::ssize(m_queue) && m_queue[m_rank] == kNoNode) {
        ++m_rank;
    }
    return m_rank < std::ssize(m_queue);
}

NodeId BestFirst::pop() {
    const NodeId id = m_queue[m_rank];
    m_queue[m_rank] = m_nodes[id].next;
    m_nodes.prefetch(m_queue[m_rank] == kNoNode ? id : m_queue[m_rank]);
    return id;
}

inline void BestFirst::expand(NodeId id) {
    const Node& node = m_nodes[id];
    m_nodes.load(id, m_cells);
    m_space.expand(m_cells, node.notes(), m_findings.maxMoves() - node.cost, m_children);
    m_budget.spend(nodesFor(m_children.size() - m_parents.size()));
    if (m_nodes.size() < kNodesInNearCache) {
        for (const Child& child : m_children) {
            push(child, id, node.cost + child.cost);
        }
        m_children.clear();
    }
    while (m_parents.size() < m_children.size()) {
        m_nodes.prefetchSlot(m_children[m_parents.size()].hash);
        m_parents.push_back(id);
    }
}

void BestFirst::pushChildren() {
    if (m_nodes.size() >= kNodesInCache) {
        for (const Child& child : m_children) {
            m_nodes.prefetchMatch(child.hash);
        }
    }
    for (std::size_t at = 0; at < m_children.size(); ++at) {
        push(m_children[at], m_parents[at], m_nodes[m_parents[at]].cost + m_children[at].cost);
    }
    m_children.clear();
    m_parents.clear();
}

} // namespace marblewise::sort

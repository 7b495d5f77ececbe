#include "sort/best_first.h"

#include <algorithm>
#include <utility>

namespace marblewise::sort {

BestFirst::BestFirst(Space& space, Aim aim, search::Budget& budget, Findings& findings)
    : m_space{space}, m_aim{aim}, m_budget{budget}, m_findings{findings},
      m_nodes{space.catalogue(), budget} {
    const Child start = space.start();
    if (aim == Aim::Shortest) {
        m_rank = start.bound;
        findings.raiseLowerBound(start.bound);
    }
    push(start, kNoNode, 0);
}

void BestFirst::advance(std::uint64_t nodes) {
    const std::uint64_t end = m_budget.nodes() + nodes;
    // Once memory was refused a position may be missing, so nothing more may be concluded.
    while (!m_budget.exhausted() && m_budget.nodes() < end) {
        const NodeId id = pop();
        if (id == kNoNode) {
            m_findings.settle();
            return;
        }
        if (m_aim == Aim::Shortest) {
            m_findings.raiseLowerBound(m_rank);
            if (m_findings.isSettled()) {
                return;
            }
        }
        if (m_nodes[id].isSorted) {
            m_findings.offer(m_space.poursAlong(m_nodes.pathTo(id)));
            return;
        }
        if (m_budget.spend()) {
            expand(id);
        }
    }
}

void BestFirst::push(const Child& child, NodeId parent, int cost) {
    const NodeId id = m_nodes.add(child, parent, cost);
    if (id == kNoNode) {
        return;
    }
    const int rank =
        m_aim == Aim::Shortest ? std::max(m_rank, cost + child.bound) : m_space.estimate(child);
    if (rank >= std::ssize(m_queue)) {
        m_queue.resize(rank + 1, kNoNode);
    }
    m_nodes[id].next = std::exchange(m_queue[rank], id);
    m_rank = std::min(m_rank, rank);
}

NodeId BestFirst::pop() {
    while (m_rank < std::ssize(m_queue)) {
        const NodeId id = m_queue[m_rank];
        if (id == kNoNode) {
            ++m_rank;
            continue;
        }
        m_queue[m_rank] = m_nodes[id].next;
        if (!m_nodes[id].isSuperseded) {
            return id;
        }
    }
    return kNoNode;
}

void BestFirst::expand(NodeId id) {
    const int cost = m_nodes[id].cost;
    m_nodes.load(id, m_cells);
    m_children.clear();
    m_space.expand(m_cells, m_findings.maxMoves() - cost, m_children);
    for (const Child& child : m_children) {
        m_nodes.prefetch(child.hash);
    }
    for (const Child& child : m_children) {
        push(child, id, m_aim == Aim::Shortest ? cost + child.cost : 0);
    }
}

} // namespace marblewise::sort

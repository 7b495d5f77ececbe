#pragma once

#include "sort/solver/findings.h"
#include "sort/solver/node_store.h"

namespace marblewise::sort {

/// A search that misses nothing, and that can be run a slice at a time.
class BestFirst {
public:
    enum class Aim {
        Shortest, ///< A*, which raises the lower bound as it goes.
        Any,      ///< Greedy, by the estimate.
    };

    BestFirst(Space& space, Aim aim, search::Budget& budget, Findings& findings);

    /// Goes on for about so many nodes, or until it has reached its aim or a limit.
    void advance(std::uint64_t nodes);

private:
    void push(const Child& child, NodeId parent, int cost);
    int rankOf(const Child& child, int cost) const;
    bool reachWaitingRank();
    NodeId pop();
    void expand(NodeId id);
    void pushChildren();

    Space& m_space;
    Aim m_aim;
    search::Budget& m_budget;
    Findings& m_findings;
    NodeStore m_nodes;
    std::vector<NodeId> m_queue; ///< For each rank, the newest node that waits.
    int m_rank = 0;              ///< None waits at a lower one.
    int m_tierShift = 0;
    Cells m_cells{};
    std::vector<Child> m_children; ///< They wait for pushChildren().
    std::vector<NodeId> m_parents; ///< Of each of those.
};

} // namespace marblewise::sort

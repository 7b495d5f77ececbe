#pragma once

#include "zuma/solver/span_table.h"

namespace marblewise::zuma {

/// So many small steps through a forest are charged to the budget as one node.
inline constexpr int kStepsPerNode = 16;

/// The items of a filled table that a cheap enough parse can hold, found from the root down.
class Forest {
public:
    struct Node {
        Item item;
        int ceiling = 0; ///< Any dearer, and the rest of the row cannot be paid for.
        int nextInQueue = 0;
        int page = 0; ///< Where its front is.
        int offset = 0;
        int count = 0;
    };

    Forest(const SpanTable& table, search::Budget& budget)
        : m_table{table}, m_budget{budget}, m_lease{budget} {}

    /// False if the budget ran out.
    bool grow(int rootCeiling);

    /// Each node comes after its parts. Node 0, the empty item, is left out.
    const std::vector<int>& order() const { return m_order; }
    Node& operator[](int node) { return m_nodes[node]; }

    const Node& nodeOf(Item item) const {
        const int cell = m_table.cellOf(item);
        return m_nodes[m_nodeOfCell[m_pageOfCells[cell / kPage] + cell % kPage]];
    }

private:
    static constexpr int kPage = 16;

    bool expand(Item item, int ceiling);
    void reach(Item item, int ceiling);
    int rankOf(Item item) const;

    const SpanTable& m_table;
    search::Budget& m_budget;
    search::Lease m_lease;
    std::vector<Node> m_nodes;
    std::vector<int> m_order;
    std::vector<int> m_queues;      ///< The first node of each rank.
    std::vector<int> m_pageOfCells; ///< Few cells are reached, so their map is kept in pages.
    std::vector<int> m_nodeOfCell;
};

} // namespace marblewise::zuma

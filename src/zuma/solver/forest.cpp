#include "zuma/solver/forest.h"

#include <algorithm>

namespace marblewise::zuma {
namespace {

constexpr int kFewNodes = 32;

} // namespace

bool Forest::grow(int rootCeiling) {
    m_queues.resize(2 * m_table.tokens().size() + 2);
    m_pageOfCells.resize(m_table.cellCount() / kPage + 1);
    m_nodeOfCell.reserve(kFewNodes / 2 * kPage);
    m_nodeOfCell.resize(kPage);
    m_nodes.reserve(kFewNodes);
    m_order.reserve(kFewNodes);
    m_nodes.push_back({.count = 1});
    reach(m_table.root(), rootCeiling);
    for (auto rank = std::ssize(m_queues) - 1; rank >= 0; --rank) {
        for (int node = m_queues[rank]; node != 0; node = m_nodes[node].nextInQueue) {
            m_order.push_back(node);
            if (!expand(m_nodes[node].item, m_nodes[node].ceiling)) {
                return false;
            }
        }
    }
    std::ranges::reverse(m_order);
    return true;
}

bool Forest::expand(Item item, int ceiling) {
    int steps = item.to - item.from;
    m_table.anyRule(item, ceiling, [&](const Rule& rule) {
        for (const Item part : {rule.left, rule.right}) {
            if (!part.isEmpty()) {
                reach(part, m_table.costOf(part) + ceiling - rule.cost);
            }
        }
        steps += 4;
        return false;
    });
    // Vectors double, and hold both the old and the new while they do.
    const std::size_t bytes =
        m_nodes.size() * (sizeof(Node) + sizeof(int)) + m_nodeOfCell.size() * sizeof(int);
    return m_lease.cover(3 * bytes) && m_budget.spend(1 + steps / kStepsPerNode);
}

void Forest::reach(Item item, int ceiling) {
    const int cell = m_table.cellOf(item);
    int& page = m_pageOfCells[cell / kPage];
    if (page == 0) {
        page = static_cast<int>(m_nodeOfCell.size());
        m_nodeOfCell.resize(page + kPage);
    }
    int& node = m_nodeOfCell[page + cell % kPage];
    if (node == 0) {
        int& queue = m_queues[rankOf(item)];
        node = static_cast<int>(m_nodes.size());
        m_nodes.push_back({.item = item, .nextInQueue = queue});
        queue = node;
    }
    m_nodes[node].ceiling = std::max(m_nodes[node].ceiling, ceiling);
}

/// Higher than that of the item's parts.
int Forest::rankOf(Item item) const {
    if (item.kind == Item::Kind::Span) {
        return 2 * (item.to - item.from) + 1;
    }
    const Tree ends = m_table.endsOf(item);
    return 2 * (ends.last - ends.first + 1);
}

} // namespace marblewise::zuma

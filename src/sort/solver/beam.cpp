#include "sort/solver/beam.h"

#include "search/lease.h"
#include "sort/solver/node_store.h"

#include <algorithm>
#include <map>

namespace marblewise::sort {
namespace {

struct Candidate {
    int score;
    NodeId node;

    auto operator<=>(const Candidate&) const = default;
};

/// Makes the children of stored positions that could lead to a shorter solution.
class Expander {
public:
    Expander(Space& space, const NodeStore& nodes, search::Budget& budget, const Bounds& bounds)
        : m_space{space}, m_nodes{nodes}, m_budget{budget}, m_bounds{bounds} {}

    /// Valid until the next call.
    std::span<const Child> childrenOf(NodeId id) {
        m_children.clear();
        if (const Node& node = m_nodes[id]; node.bound != Node::kSuperseded) {
            m_nodes.load(id, m_cells);
            m_space.expand(m_cells, {node.notes().bound}, m_bounds.maxMoves() - node.cost,
                           m_children);
            m_budget.spend(nodesFor(m_children.size()));
        }
        return m_children;
    }

private:
    Space& m_space;
    const NodeStore& m_nodes;
    search::Budget& m_budget;
    const Bounds& m_bounds;
    Cells m_cells{};
    std::vector<Child> m_children;
};

class Beam {
public:
    Beam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget, Bounds& bounds)
        : m_space{space}, m_estimate{estimate}, m_width{width}, m_budget{budget}, m_bounds{bounds},
          m_nodes{space.catalogue(), budget, space.likenesses()} {}

    void run() {
        consider(m_space.start(), kNoNode, 0);
        Expander expander{m_space, m_nodes, m_budget, m_bounds};
        std::vector<Candidate> layer;
        while (!m_next.empty() && !m_bounds.isSettled()) {
            // The order within a heap differs between standard libraries.
            std::ranges::sort_heap(m_next);
            layer.swap(m_next);
            m_next.clear();
            for (const Candidate& candidate : layer) {
                if (m_budget.exhausted()) {
                    return;
                }
                const int cost = m_nodes[candidate.node].cost;
                for (const Child& child : expander.childrenOf(candidate.node)) {
                    consider(child, candidate.node, cost + child.cost);
                }
            }
        }
    }

private:
    void consider(const Child& child, NodeId parent, int cost) {
        const int score = m_estimate.of(m_space.catalogue(), child, cost);
        const bool isFull = m_next.size() == m_width;
        if (isFull && score >= m_next.front().score && child.bound > 0) {
            return;
        }
        const NodeId id = m_nodes.add(child, parent, cost);
        if (id == kNoNode) {
            return;
        }
        if (child.bound == 0) {
            m_bounds.offer(m_space.poursAlong(m_nodes.pathTo(id)));
            return;
        }
        if (isFull) {
            std::ranges::pop_heap(m_next);
            m_next.pop_back();
        }
        m_next.push_back({score, id});
        std::ranges::push_heap(m_next);
    }

    Space& m_space;
    Estimate m_estimate;
    std::size_t m_width;
    search::Budget& m_budget;
    Bounds& m_bounds;
    NodeStore m_nodes;
    std::vector<Candidate> m_next; ///< A heap with the worst in front.
};

void searchByLength(Space& space, std::size_t width, search::Budget& budget, Bounds& bounds) {
    NodeStore nodes{space.catalogue(), budget, space.likenesses()};
    search::Lease lease{budget};
    std::map<int, std::vector<Candidate>> waiting; // Heaps with the likeliest in front.
    const auto add = [&](const Child& child, NodeId parent, int cost, int leastLength) {
        if (const NodeId id = nodes.add(child, parent, cost); id != kNoNode) {
            auto& heap = waiting[std::max(leastLength, cost + child.bound)];
            heap.push_back({difficultyOf(space.catalogue(), child), id});
            std::ranges::push_heap(heap, std::greater{});
        }
    };
    add(space.start(), kNoNode, 0, 0);
    Expander expander{space, nodes, budget, bounds};
    for (; !waiting.empty(); waiting.erase(waiting.begin())) {
        auto& [length, heap] = *waiting.begin();
        for (std::size_t taken = 0; taken < width && !heap.empty(); ++taken) {
            std::ranges::pop_heap(heap, std::greater{});
            const NodeId id = heap.back().node;
            heap.pop_back();
            const Node node = nodes[id];
            if (node.bound == 0) {
                bounds.offer(space.poursAlong(nodes.pathTo(id)));
                return;
            }
            for (const Child& child : expander.childrenOf(id)) {
                add(child, id, node.cost + child.cost, length);
            }
            if (budget.exhausted() || !lease.cover(2 * sizeof(Candidate) * nodes.size())) {
                return;
            }
        }
    }
}

/// Calls `search` for each item, with a worker's own space, budget and bounds.
template <class Item, class Search>
void shareOut(std::span<const Item> items, const Space& space, search::WorkerPool& pool,
              Bounds& bounds, Search search) {
    std::vector<Bounds> copies(pool.size(), bounds.silentCopy());
    pool.run([&](int worker) {
        for (std::size_t at = worker; at < items.size(); at += pool.size()) {
            search(*space.copy(), items[at], pool.budgetOf(worker),
                   worker == 0 ? bounds : copies[worker]);
        }
    });
    for (const Bounds& copy : copies) {
        bounds.takeSolutionOf(copy);
    }
}

} // namespace

void searchBeam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget,
                Bounds& bounds) {
    Beam{space, estimate, width, budget, bounds}.run();
}

void searchBeams(const Space& space, std::span<const Estimate> estimates, std::size_t width,
                 search::WorkerPool& pool, Bounds& bounds) {
    shareOut(estimates, space, pool, bounds,
             [width](Space& own, Estimate estimate, search::Budget& budget, Bounds& found) {
                 searchBeam(own, estimate, width, budget, found);
             });
}

void searchByLengths(const Space& space, std::span<const std::size_t> widths,
                     search::WorkerPool& pool, Bounds& bounds) {
    shareOut(widths, space, pool, bounds, searchByLength);
}

} // namespace marblewise::sort

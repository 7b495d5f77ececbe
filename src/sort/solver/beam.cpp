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

class Beam {
public:
    Beam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget, Bounds& bounds)
        : m_space{space}, m_estimate{estimate}, m_width{width}, m_budget{budget}, m_bounds{bounds},
          m_nodes{space.catalogue(), budget, space.likenesses()} {}

    void run() {
        consider(m_space.start(), kNoNode, 0);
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
                expand(candidate.node);
            }
        }
    }

private:
    void expand(NodeId id) {
        const Node& node = m_nodes[id];
        if (node.bound == Node::kSuperseded) {
            return;
        }
        m_nodes.load(id, m_cells);
        m_children.clear();
        m_space.expand(m_cells, {node.notes().bound}, m_bounds.maxMoves() - node.cost, m_children);
        m_budget.spend(nodesFor(m_children.size()));
        for (const Child& child : m_children) {
            consider(child, id, node.cost + child.cost);
        }
    }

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
    Cells m_cells{};
    std::vector<Child> m_children;
};

} // namespace

void searchBeam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget,
                Bounds& bounds) {
    Beam{space, estimate, width, budget, bounds}.run();
}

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
    Cells cells{};
    std::vector<Child> children;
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
            if (node.bound == Node::kSuperseded) {
                continue;
            }
            nodes.load(id, cells);
            children.clear();
            space.expand(cells, {node.notes().bound}, bounds.maxMoves() - node.cost, children);
            if (!budget.spend(nodesFor(children.size())) ||
                !lease.cover(2 * sizeof(Candidate) * nodes.size())) {
                return;
            }
            for (const Child& child : children) {
                add(child, id, node.cost + child.cost, length);
            }
        }
    }
}

void searchBeams(const Space& space, std::span<const Estimate> estimates, std::size_t width,
                 search::WorkerPool& pool, Bounds& bounds) {
    std::vector<Bounds> copies(pool.size(), bounds.silentCopy());
    pool.run([&](int worker) {
        for (std::size_t at = worker; at < estimates.size(); at += pool.size()) {
            searchBeam(*space.copy(), estimates[at], width, pool.budgetOf(worker),
                       worker == 0 ? bounds : copies[worker]);
        }
    });
    for (const Bounds& copy : copies) {
        bounds.takeSolutionOf(copy);
    }
}

} // namespace marblewise::sort

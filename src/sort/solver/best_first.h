#pragma once

#include "search/worker_pool.h"
#include "sort/solver/bounds.h"
#include "sort/solver/shard.h"

namespace marblewise::sort {

/// A search that misses nothing, and that can be run a slice at a time. Each worker of the pool
/// works on a shard of it.
class BestFirst {
public:
    BestFirst(Space& space, Aim aim, search::WorkerPool& pool, Bounds& bounds);

    /// Goes on for about so many nodes, or until it has reached its aim or a limit.
    void advance(std::uint64_t nodes);

private:
    void begin();
    std::vector<Cells> pathTo(NodeId sharedId) const;

    Space& m_space;
    Aim m_aim;
    search::WorkerPool& m_pool;
    Bounds& m_bounds;
    std::vector<std::unique_ptr<Space>> m_copies; ///< For the other workers.
    std::vector<std::unique_ptr<Shard>> m_shards;
    int m_side = 0;
    int m_ceiling = 0; ///< No longer solution is looked for, until it begins again.
};

} // namespace marblewise::sort

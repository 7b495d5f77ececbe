#pragma once

#include "search/crew.h"
#include "sort/solver/findings.h"
#include "sort/solver/shard.h"

namespace marblewise::sort {

/// A search that misses nothing, and that can be run a slice at a time. Each member of the crew
/// works on a shard of it.
class BestFirst {
public:
    BestFirst(Space& space, Aim aim, search::Crew& crew, Findings& findings);

    /// Goes on for about so many nodes, or until it has reached its aim or a limit.
    void advance(std::uint64_t nodes);

private:
    std::vector<Cells> pathTo(NodeId sharedId) const;

    Space& m_space;
    Aim m_aim;
    search::Crew& m_crew;
    Findings& m_findings;
    std::vector<std::unique_ptr<Space>> m_copies; ///< For the other members.
    std::vector<std::unique_ptr<Shard>> m_shards;
    int m_side = 0;
};

} // namespace marblewise::sort

#pragma once

#include "sort/solver/spaces/tube_table.h"

namespace marblewise::sort {

/// Under `drain`, finds groups of tubes that each wait for room in another of the group. Each group
/// costs a move that joins no runs: see docs/sort-solver.md.
class Deadlocks {
public:
    Deadlocks(const TubeTable& table, const Catalogue& catalogue);

    /// How many there are that share no colour. Only runs of the given colours ever wait.
    int countIn(Cells cells, Bits colours) const;

private:
    struct BottomRun {
        Cell rest = kNoTube; ///< The tube without it.
        std::uint8_t colour = 0;
        std::uint8_t size = 0;
    };
    using TubesByTop = std::array<Bits, kColourCount>;

    Bits drain(Cells& cells, Bits mixed, Bits colours, const TubesByTop& tops) const;
    Bits coloursAround(int tube, const Cells& cells, Bits stuck, const TubesByTop& tops) const;

    const Catalogue& m_catalogue;
    std::vector<BottomRun> m_bottomRuns; ///< By cell.
};

} // namespace marblewise::sort

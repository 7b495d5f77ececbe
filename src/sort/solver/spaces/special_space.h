#pragma once

#include "sort/counts.h"
#include "sort/solver/space.h"
#include "sort/solver/spaces/deadlocks.h"

#include <memory>
#include <optional>

namespace marblewise::sort {

/// Every move of a level with marks, another goal, or the rule `drain`. It has none of the cuts of
/// plain levels: docs/sort-solver.md gives its bound.
class SpecialSpace final : public Space {
public:
    explicit SpecialSpace(const TubeTable& table);

    /// Whether the bound already shows that there is no solution. There is then no start.
    bool isLost() const { return boundOf(m_table.opening()) >= kNever; }

    std::unique_ptr<Space> copy() const override { return std::make_unique<SpecialSpace>(m_table); }
    Child start() override;
    void expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) override;

private:
    /// More than any bound: what it costs to empty a tube that gives nothing.
    static constexpr int kNever = 4096;

    /// A tube's part in the bound.
    struct Cost {
        int toEmpty = 0;
        int colour = 0; ///< Of the one run that could stay to the end.
        int saved = 0;  ///< If it does. 0 if it cannot.
    };

    SpecialSpace(const TubeTable& table, std::unique_ptr<Catalogue> catalogue);

    Cost costOf(const Tube& tube) const;
    int boundOf(const Cells& cells) const;
    Bits tubesThatKeep(int colour, const Cells& cells) const;
    int savedBy(int colour, const Cells& cells, Bits tubes) const;
    int deadlocksIn(const Cells& cells) const;
    int atLeastOneUnlessWon(int bound, const Cells& cells) const;
    void openTubes(Child& child) const;

    const TubeTable& m_table;
    std::unique_ptr<Catalogue> m_ownCatalogue;
    int m_tubes;
    Totals m_totals;
    bool m_hasClosedTubes;
    std::vector<int> m_mostTubes;         ///< That each colour can be in at the end.
    std::vector<Cost> m_costs;            ///< By cell.
    std::optional<Deadlocks> m_deadlocks; ///< Only under `drain`.
};

} // namespace marblewise::sort

#pragma once

#include "sort/solver/spaces/pour_space.h"

namespace marblewise::sort {

/// The ways through a level that never turn back, for finding some solution fast.
///
/// A step takes the top run off a mixed tube, which cannot be undone, so no search can go round in
/// circles. A bound only says whether the position is sorted. Where it can, the space tells
/// positions apart only by how deep each tube is dug: see "Digging" in docs/sort-solver.md.
class DigSpace final : public Space {
public:
    DigSpace(const Catalogue& catalogue, Rule rule);

    /// Whether it has a solution for every solvable level.
    bool missesNothing() const { return !m_likenesses.empty() && m_rule != Rule::Run; }

    std::unique_ptr<Space> copy() const override {
        return std::make_unique<DigSpace>(m_catalogue, m_rule);
    }
    std::span<const Cell> likenesses() const override { return m_likenesses; }
    Child start() override;
    void expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) override;
    Pours poursAlong(std::span<const Cells> path) override;

private:
    Bits mixedTubes() const { return m_tubeSets[Trait::Filled] & ~m_tubeSets[Trait::Single]; }
    void prepare(const Cells& cells);
    Bits sourcesIn(const Cells& cells) const;
    bool step(Child& child, int from);
    void gather(Child& child);
    std::uint32_t hashOf(const Cells& cells) const;
    bool dig(Child& child, int from);
    bool fits(const Cells& cells, int from, Bits targets) const;
    void unload(Child& child, int from, Bits targets);

    Rule m_rule;
    std::vector<Cell> m_likenesses;
    PourSpace m_ending; ///< Takes over once no tube is mixed.
    TubeSets m_tubeSets{m_catalogue};
    Bits m_vacatable = 0; ///< Tubes of one colour whose balls all fit elsewhere.
    Pours m_pours;        ///< Of the latest step.
};

} // namespace marblewise::sort

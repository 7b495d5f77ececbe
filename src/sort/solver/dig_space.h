#pragma once

#include "sort/solver/pour_space.h"

namespace marblewise::sort {

/// A few of the ways through a level, for finding some solution fast. It proves nothing.
///
/// A step takes the top run off a mixed tube, which cannot be undone, so no search can go round in
/// circles. A bound only says whether the position is sorted.
class DigSpace final : public Space {
public:
    DigSpace(const Catalogue& catalogue, Rule rule)
        : Space{catalogue}, m_rule{rule}, m_ending{catalogue, rule} {}

    Child start() override { return m_ending.start(); }
    void expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) override;
    Pours poursAlong(std::span<const Cells> path) override;

private:
    Bits mixedTubes() const { return m_survey[Trait::Filled] & ~m_survey[Trait::Single]; }
    void prepare(const Cells& cells);
    bool dig(Child& child, int from);
    bool fits(const Cells& cells, int from, Bits targets) const;
    void unload(Child& child, int from, Bits targets);

    Rule m_rule;
    PourSpace m_ending; ///< Takes over once no tube is mixed.
    Survey m_survey{m_catalogue};
    Bits m_vacatable = 0; ///< Tubes of one colour whose balls all fit elsewhere.
    Pours m_pours;        ///< Of the latest step.
};

} // namespace marblewise::sort

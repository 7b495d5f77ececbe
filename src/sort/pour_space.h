#pragma once

#include "sort/bits.h"
#include "sort/space.h"

namespace marblewise::sort {

/// Any level under any rule, one pour to a step. Under `ball` a pour costs a move for each ball.
class PourSpace final : public Space {
public:
    PourSpace(const Catalogue& catalogue, Rule rule) : Space{catalogue}, m_rule{rule} {}

    Child start() const override;
    void expand(const Cells& cells, int limit, std::vector<Child>& children) override;
    int estimate(const Child& child) const override;
    Pours poursAlong(std::span<const Cells> path) override;

private:
    struct Survey;

    Survey survey(const Cells& cells) const;
    int weightOf(Cell cell) const;
    int savedBy(int colour, const Cells& cells, Bits tubes) const;
    Bits targetsOf(int from, const Cells& cells, const Survey& survey) const;

    Rule m_rule;
};

} // namespace marblewise::sort

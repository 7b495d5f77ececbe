#pragma once

#include "sort/solver/space.h"
#include "sort/solver/spaces/tube_sets.h"

namespace marblewise::sort {

/// Any level under any rule, one pour to a step. Under `ball` a pour costs a move for each ball.
class PourSpace final : public Space {
public:
    /// Whether a single tube that a pour passes over becomes parking. That is only for `ball`, and
    /// the catalogue must have its roles.
    enum class Parking { Unknown, Declared };

    PourSpace(const Catalogue& catalogue, Rule rule, Parking parking = Parking::Unknown)
        : Space{catalogue}, m_rule{rule}, m_parking{parking} {}

    std::unique_ptr<Space> copy() const override {
        return std::make_unique<PourSpace>(m_catalogue, m_rule, m_parking);
    }
    Child start() override;
    void expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) override;

private:
    Bits passedOver(const Cells& cells, Move move) const;
    int boundOf(const Cells& cells) const;
    int atLeastOneIfUnsorted(int bound, const Cells& cells) const;
    int weightOf(const CellFacts& facts) const;
    int savedBy(int colour, const Cells& cells, Bits tubes) const;
    std::optional<Move> forcedMove(const Cells& cells) const;
    Bits targetsOf(int from, const Cells& cells) const;

    Rule m_rule;
    Parking m_parking;
    TubeSets m_tubeSets{m_catalogue};
};

} // namespace marblewise::sort

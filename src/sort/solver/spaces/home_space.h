#pragma once

#include "sort/solver/space.h"
#include "sort/solver/spaces/tube_sets.h"

namespace marblewise::sort {

/// A level under `ball` in which each colour ends in one tube, its home.
///
/// A tube is declared a home, or a mere parking place, as soon as it holds one colour. Balls whose
/// colour has a home go there by themselves, so a step is either to open a home or to park a run.
class HomeSpace final : public Space {
public:
    static bool suits(const Catalogue& catalogue, Rule rule);

    /// The catalogue must have its roles.
    explicit HomeSpace(const Catalogue& catalogue) : Space{catalogue} {}

    std::unique_ptr<Space> copy() const override {
        return std::make_unique<HomeSpace>(m_catalogue);
    }
    Child start() override;
    void expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) override;
    Pours poursAlong(std::span<const Cells> path) override;

private:
    /// A step in the making.
    struct Draft : Child {
        Bits homed;      ///< Colours.
        Bits undeclared; ///< Tubes.
        Bits touched;    ///< Tubes, by this step.
        int pours;       ///< So much of m_pours leads here.
    };

    /// What the bottom runs and the parked balls of a colour without a home mean for the bound.
    struct Prospect {
        int saved = 0;    ///< Moves, by the best of its possible homes.
        int stranded = 0; ///< Parked balls that must land on a mixed tube before they can go home.

        int correction() const { return stranded - saved; }
    };

    Draft draftOf(const Cells& cells, int bound);
    void openHomes(const Draft& draft, int empty);
    void park(const Draft& draft, int from, Bits targets, Bits fillable);
    void parkQuietly(const Draft& draft, Pour pour);
    void declare(Draft& draft, int depth);
    void declareParking(const Draft& draft, int tube, int depth);
    void openHome(Draft& draft, int tube, int colour);
    void sendHome(Draft& draft, int tube);
    void finish(const Draft& draft);

    void set(Draft& draft, int tube, Cell cell) const;
    void record(Draft& draft, Pour pour);
    bool isParkedInBetterHome(const Cells& cells, int colour, int balls) const;
    Prospect prospectOf(const Cells& cells, int colour) const;
    bool reassess(const Draft& before, Draft& after, int colour) const;

    TubeSets m_tubeSets{m_catalogue}; ///< Of the position that is being expanded.
    int m_lastSource = Notes::kNoSource;
    int m_limit = 0;
    std::vector<Child>* m_children = nullptr;
    std::array<int, kColourCount> m_homes; ///< The tube of each homed colour.
    std::array<Pour, kMaxTubes*(kMaxCapacity + 1)> m_pours;
    std::vector<Pours>* m_poursOfChildren = nullptr; ///< Only while a path is being retraced.
};

} // namespace marblewise::sort

#pragma once

#include "sort/solver/space.h"
#include "sort/solver/spaces/dig_order.h"

namespace marblewise::sort {

/// `ball` with one capacity, where colours fill several tubes. The homes of a colour pool their
/// room, and a run goes there only within a step that needs it gone: see docs/sort-solver.md.
class PooledSpace final : public Space {
public:
    /// Whether it can take the level at all.
    static bool takes(const Catalogue& catalogue, Rule rule);
    /// Whether it is also faster than PourSpace: enough colours repeat, and two tubes are to spare.
    static bool suits(const Catalogue& catalogue, Rule rule);

    /// The catalogue must have its roles. Each copy may use so many bytes for its bound.
    PooledSpace(const Catalogue& catalogue, std::size_t bytes);

    std::unique_ptr<Space> copy() const override {
        return std::make_unique<PooledSpace>(m_catalogue, m_bytes);
    }
    Child start() override;
    void expand(const Cells& cells, Notes notes, int limit, std::vector<Child>& children) override;
    std::uint64_t takeExtraNodes() override;
    Pours poursAlong(std::span<const Cells> path) override;

private:
    /// A step under way.
    struct Draft : Child, DigOrder::Outline {
        Bits undeclared = 0;
        Bits housedColours = 0; ///< All their homes are open.
        int pours = 0;          ///< How many of m_pours are its own.
    };

    /// What pours home alone can reach from the position in hand.
    struct Reach {
        PerColour sendable{}; ///< Balls that could go home, and leave no tube to declare.
        PerColour wanted{};   ///< Those, and the runs that then lie on top.
        std::array<Bits, kMostPooledColours>
            takers{}; ///< Tubes that have or get room for the colour on top.
    };

    Draft draftOf(const Cells& cells) const;
    Reach reachOf(const Draft& draft) const;
    void classify(Draft& draft, int tube) const;
    void set(Draft& draft, int tube, Cell cell) const;
    void note(Draft& draft, Pour pour);
    void sendHome(Draft& draft, int from, int count);
    void makeHome(Draft& draft, int tube, int colour);
    template <class Use>
    void withEmptyTube(const Draft& draft, Bits barred, const Use& use);

    void openHomes(const Draft& draft);
    void dig(Draft draft, int from);
    void park(const Draft& draft, int from, int count, Bits barred);
    void finish(Draft draft);
    int slackOf(const Draft& draft) const { return m_limit - draft.cost - draft.bound; }

    std::size_t m_bytes;
    int m_capacity;
    DigOrder m_digOrder;
    int m_limit = 0;
    Reach m_reach;
    PerColour m_roomAtFirst{};
    std::vector<Child>* m_children = nullptr;
    Pours m_pours;
    std::vector<Pours>* m_poursOfChildren = nullptr; ///< Only within poursAlong().
};

} // namespace marblewise::sort

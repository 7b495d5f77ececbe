#pragma once

#include "sort/solver/bits.h"
#include "sort/solver/catalogue.h"

#include <algorithm>

namespace marblewise::sort {

/// The tubes of one position, sorted into sets. This is the innermost loop of every search.
class TubeSets {
public:
    explicit TubeSets(const Catalogue& catalogue) : m_catalogue{catalogue} {}

    void classify(const Cells& cells) {
        constexpr int kLanes = 8;
        std::fill_n(m_tops.begin(), m_catalogue.colourCount(), 0);
        std::array<Bits, kTraitCount> sets{};
        std::uint32_t hash = 0;
        for (int first = 0; first < m_catalogue.tubeCount(); first += kLanes) {
            // A byte of traits for each of eight tubes, then turned into a byte for each trait.
            std::uint64_t traits = 0;
            for (int lane = 0; lane < kLanes; ++lane) {
                const CellFacts& facts = m_catalogue[cells[first + lane]];
                traits |= std::uint64_t{facts.traits} << (8 * lane);
                m_tops[facts.top] |= bit(first) << lane;
                hash += facts.hash;
            }
            for (int trait = 0; trait < kTraitCount; ++trait) {
                const std::uint64_t spread = (traits >> trait) & 0x0101010101010101U;
                sets[trait] |= (spread * 0x0102040810204080U) >> 56 << first;
            }
        }
        m_sets = sets;
        m_hash = hash;
    }

    /// The same for every order of the tubes.
    std::uint32_t hash() const { return m_hash; }

    Bits operator[](Trait trait) const { return m_sets[static_cast<int>(trait)]; }
    Bits empties() const { return (*this)[Trait::Roomy] & ~(*this)[Trait::Filled]; }
    Bits toppedBy(int colour) const { return m_tops[colour] & (*this)[Trait::Filled]; }

    /// The other tubes with this one's colour on top, and with room.
    Bits takersFrom(int tube, int colour) const {
        return toppedBy(colour) & (*this)[Trait::Roomy] & ~bit(tube);
    }

    /// The tubes whose top ball has somewhere to go.
    Bits movable(const Cells& cells) const {
        Bits movable = empties() != 0 ? ~Bits{0} : 0;
        for (const int tube : MembersOf{(*this)[Trait::Roomy] & (*this)[Trait::Filled]}) {
            movable |= m_tops[m_catalogue[cells[tube]].top] & ~bit(tube);
        }
        return movable & (*this)[Trait::Filled];
    }

    /// The tubes with this colour at the bottom.
    Bits basedOn(int colour) const {
        const Bits mixed = (*this)[Trait::Filled] & ~(*this)[Trait::Single];
        return (m_catalogue.openingTubesBasedOn(colour) & mixed) |
               (m_tops[colour] & (*this)[Trait::Single]);
    }

private:
    const Catalogue& m_catalogue;
    std::array<Bits, kColourCount> m_tops{};
    std::array<Bits, kTraitCount> m_sets{};
    std::uint32_t m_hash = 0;
};

} // namespace marblewise::sort

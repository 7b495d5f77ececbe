#pragma once

#include "sort/rules.h"
#include "sort/solver/bits.h"

#include <array>
#include <cstdint>
#include <span>

namespace marblewise::sort {

/// A tube with its contents, as a number in the catalogue.
using Cell = std::uint16_t;
inline constexpr Cell kNoTube = 0;

/// A position: one cell for each tube, in the level's order. The rest is kNoTube.
using Cells = std::array<Cell, kMaxTubes>;

/// What a search has decided about a tube of one colour.
enum class Role : std::uint8_t {
    Open,    ///< Nothing.
    Parking, ///< Its balls will leave again.
    Home,    ///< Its colour ends here. Its balls are done with, so its size is given as 0.
};

/// Single is filled with one colour; Parking and Home are the roles.
enum class Trait { Filled, Roomy, Single, Parking, Home };
inline constexpr int kTraitCount = 5;

struct alignas(16) CellFacts {
    std::uint32_t hash = 0;
    Cell below = 0; ///< What is left when the top run has gone.
    std::uint8_t capacity = 0;
    std::uint8_t size = 0;
    std::uint8_t runs = 0;
    std::uint8_t top = 0; ///< Colours count from 0 here.
    std::uint8_t topRun = 0;
    std::uint8_t bottom = 0;
    /// The length of the bottom run, or 0 if its colour cannot end in a tube of this capacity.
    std::uint8_t keepable = 0;
    std::uint8_t buried = 0; ///< Balls of the bottom colour above the bottom run.
    Role role = Role::Open;
    std::uint8_t traits = 0; ///< A bit for each.

    int room() const { return capacity - size; }
    bool isSorted() const { return size == 0 || topRun == capacity; }
};

/// Numbers every tube that can occur in a level. There are few, because balls only ever land on
/// their own colour: a tube is one colour, or the lower part of an opening tube with a longer or
/// shorter top run. One more ball on top is the next number.
class Catalogue {
public:
    /// For a plain level.
    explicit Catalogue(const Position& position);
    /// For a space that numbers the tubes itself. It then offers only the facts and the counts.
    Catalogue(const std::vector<CellFacts>& facts, const Cells& opening, int tubes, int colours);

    const CellFacts& operator[](Cell cell) const { return m_facts[cell]; }
    int size() const { return static_cast<int>(m_facts.size()); }
    int tubeCount() const { return m_tubeCount; }
    int colourCount() const { return static_cast<int>(m_colours.size()); }
    const Cells& opening() const { return m_opening; }

    /// The usual kind of level: all tubes are of one capacity, and each colour fills one.
    bool isUniform() const { return m_isUniform; }

    bool hasOneCapacity() const { return m_hasOneCapacity; }

    int ballsOf(int colour) const { return m_colours[colour].balls; }
    Bits openingTubesBasedOn(int colour) const { return m_colours[colour].bottoms; }
    /// The most tubes that a colour can fill in the end.
    int mostTubesOf(int colour) const { return m_colours[colour].mostTubes; }

    /// The cell after `count` balls of a colour have landed on it.
    Cell with(Cell cell, int colour, int count) const {
        return (m_facts[cell].size == 0 ? single(cell, colour) - 1 : cell) + count;
    }

    /// The cell after `count` balls of its top run have left.
    Cell without(Cell cell, int count) const {
        return count == m_facts[cell].topRun ? m_facts[cell].below : cell - count;
    }

    /// How many more balls of a colour can ever land on tubes that hold other colours too.
    int roomOnMixedTubes(const Cells& cells, int colour) const {
        int room = 0;
        for (const Ledge& ledge : m_colours[colour].ledges) {
            const CellFacts& facts = m_facts[cells[ledge.tube]];
            room += facts.runs > ledge.runs ? ledge.room : 0;
            room += facts.runs == ledge.runs ? facts.room() : 0;
        }
        return room;
    }

    /// Adds the cells that the next two give.
    void addRoles();
    /// For a cell of one colour.
    Cell asParking(Cell cell) const { return cell + m_parkingOffset; }
    Cell homeOf(int colour) const { return m_firstHome + colour; }

private:
    /// A run of the opening that lies on another colour and has room above it.
    struct Ledge {
        std::uint8_t tube;
        std::uint8_t runs; ///< From the bottom up to this one.
        std::uint8_t room;
    };
    struct ColourFacts {
        std::vector<Ledge> ledges;
        Bits bottoms = 0;
        int balls = 0;
        int mostTubes = 0;
        std::uint32_t finalCapacities = 0; ///< A bit for each that the colour can end in.
    };

    /// One ball in an empty tube. The empty tubes come right after kNoTube.
    Cell single(Cell empty, int colour) const {
        return m_singles[(empty - 1) * colourCount() + colour];
    }

    void findFinalTubes(const Position& position);
    void findLedges();
    Cell add(CellFacts facts);
    Cell addRuns(Cell below, int colour);

    int m_tubeCount;
    bool m_hasOneCapacity = false;
    bool m_isUniform = false;
    std::vector<ColourFacts> m_colours;
    std::vector<CellFacts> m_facts;
    std::vector<Cell> m_singles;
    int m_singlesEnd = 0;
    int m_parkingOffset = 0;
    int m_firstHome = 0;
    Cells m_opening{};
};

} // namespace marblewise::sort

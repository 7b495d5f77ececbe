#pragma once

#include "sort/rules.h"

#include <array>
#include <cstdint>
#include <span>

namespace marblewise::sort {

/// A tube with its contents, as a number in the catalogue.
using Cell = std::uint16_t;

/// A position: one cell for each tube, in the level's order. The rest is unused.
using Cells = std::array<Cell, kMaxTubes>;

/// What a search has decided about a tube of one colour.
enum class Role : std::uint8_t {
    Open,    ///< Nothing.
    Parking, ///< Its balls will leave again.
    Home,    ///< Its colour ends here. It holds every ball of it that is in no other tube.
};

struct CellFacts {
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
    Role role = Role::Open;

    int room() const { return capacity - size; }
    bool isSorted() const { return size == 0 || topRun == capacity; }
};

/// Numbers every tube that can occur in a level. There are few, because balls only ever land on
/// their own colour: a tube is one colour, or the lower part of an opening tube with a longer or
/// shorter top run. One more ball on top is the next number.
class Catalogue {
public:
    explicit Catalogue(const Position& position);

    const CellFacts& operator[](Cell cell) const { return m_facts[cell]; }
    int size() const { return static_cast<int>(m_facts.size()); }
    int tubeCount() const { return m_tubeCount; }
    int colourCount() const { return static_cast<int>(m_colours.size()); }
    const Cells& opening() const { return m_opening; }

    int ballsOf(int colour) const { return m_colours[colour].balls; }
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

    /// The same for every order of the tubes.
    std::uint32_t hashOf(const Cells& cells) const;

private:
    struct ColourFacts {
        int balls = 0;
        int mostTubes = 0;
        std::uint32_t finalCapacities = 0; ///< A bit for each that the colour can end in.
    };

    /// One ball in an empty tube. The empty tubes are the first cells.
    Cell single(Cell empty, int colour) const { return m_singles[empty * colourCount() + colour]; }

    void findFinalTubes(const Position& position);
    Cell add(CellFacts facts);
    Cell addRuns(Cell below, int colour);

    int m_tubeCount;
    std::vector<ColourFacts> m_colours;
    std::vector<CellFacts> m_facts;
    std::vector<Cell> m_singles;
    Cells m_opening{};
};

} // namespace marblewise::sort

#pragma once

#include "sort/solver/catalogue.h"

#include <map>

namespace marblewise::sort {

/// Numbers every tube that can occur in a level of any kind, by trying the rules on each, and
/// notes what each move makes of it.
class TubeTable {
public:
    struct Entry {
        Tube tube;
        std::uint8_t leaving = 0; ///< The colour that would leave. Colours count from 0 here.
        std::uint8_t lifted = 0;  ///< 0 if nothing can leave.
        Bits takes = 0;           ///< The colours that it can take now.
        Cell withoutOne = kNoTube;
        Cell opened = kNoTube; ///< For a closed tube.
        std::uint32_t firstWithOne = 0;
    };

    explicit TubeTable(const Position& level);

    const Position& level() const { return m_level; }
    const std::vector<Tally>& colours() const { return m_colours; }
    int numberOf(Colour colour) const;
    const Cells& opening() const { return m_opening; }
    const std::vector<Entry>& entries() const { return m_entries; }
    const Entry& operator[](Cell cell) const { return m_entries[cell]; }

    Cell with(Cell cell, int colour, int count) const;
    Cell without(Cell cell, int count) const;

private:
    Cell cellOf(const Tube& tube);
    void tryRulesOn(Cell cell);

    Position m_level;
    std::vector<Tally> m_colours;
    Cells m_opening{};
    std::map<Tube, Cell> m_cells;
    std::vector<Entry> m_entries{1};
    std::vector<Cell> m_withOne; ///< For each entry, a cell for each colour that it takes.
};

} // namespace marblewise::sort

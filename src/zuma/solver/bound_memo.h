#pragma once

#include "search/lease.h"
#include "zuma/solver/board.h"

namespace marblewise::zuma {

/// What one search over moves has learnt about the boards that it met. Keys are whole boards.
/// It is flat and of bounded size, so that it grows and goes away without a noticeable pause;
/// once full, it takes no new boards.
class BoundMemo {
public:
    struct Note {
        std::int16_t lowerBound = 0;
        bool isParsed = false; ///< The span bound has no more to say.
    };

    explicit BoundMemo(search::Budget& budget);

    Note find(const Board& board);
    void store(const Board& board, Note note);

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t keyStart = 0;
        std::uint16_t keySize = 0; ///< 0 in a free slot.
        Note note;
    };

    Slot& slotOf(const Board& board);
    bool makeRoom();

    search::Lease m_lease;
    std::size_t m_maxBytes;
    std::vector<Slot> m_slots;
    std::vector<std::uint8_t> m_keys;
    std::size_t m_count = 0;
    std::vector<std::uint8_t> m_key; ///< Of the last board looked up.
    std::uint32_t m_hash = 0;
};

} // namespace marblewise::zuma

#pragma once

#include "search/lease.h"
#include "zuma/solver/board.h"

#include <memory_resource>
#include <string>
#include <unordered_map>

namespace marblewise::zuma {

/// What one search over moves has learnt about the boards that it met. Keys are whole boards.
/// Once full, it takes no new ones.
class BoundMemo {
public:
    struct Note {
        std::int16_t lowerBound = 0;
        bool isParsed = false; ///< The span bound has no more to say.
    };

    explicit BoundMemo(search::Budget& budget)
        : m_lease{budget},
          m_maxBytes{std::min(64 * search::kMegabyte, budget.remaining().memoryBytes / 2)} {}

    Note find(const Board& board) {
        const auto known = m_notes.find(keyOf(board));
        return known == m_notes.end() ? Note{} : known->second;
    }

    void store(const Board& board, Note note) {
        constexpr std::size_t kBytesBesideKey = 112;
        const std::size_t bytes = (m_notes.size() + 1) * (keyOf(board).size() + kBytesBesideKey);
        if (m_notes.contains(m_key) || (bytes <= m_maxBytes && m_lease.cover(bytes))) {
            m_notes[m_key] = note;
        }
    }

private:
    const std::pmr::string& keyOf(const Board& board) {
        m_key.assign(board.row.begin(), board.row.end());
        return m_key.append(board.hand.begin(), board.hand.begin() + board.hues);
    }

    search::Lease m_lease;
    std::size_t m_maxBytes;
    std::pmr::monotonic_buffer_resource m_memory; ///< Goes at once, so that a stop is quick.
    std::pmr::unordered_map<std::pmr::string, Note> m_notes{&m_memory};
    std::pmr::string m_key;
};

} // namespace marblewise::zuma

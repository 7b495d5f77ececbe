#pragma once

#include "sort/solver/catalogue.h"

#include <algorithm>
#include <cstring>

namespace marblewise::sort {

/// How a position is stored: its cells, a byte or two each, padded with zeros to whole words.
class KeyFormat {
public:
    static constexpr std::size_t kWord = sizeof(std::uint64_t);
    using Key = std::array<std::uint64_t, sizeof(Cells) / kWord>;

    explicit KeyFormat(const Catalogue& catalogue)
        : m_isNarrow{catalogue.size() <= 256},
          m_words{(catalogue.tubeCount() * (m_isNarrow ? 1 : sizeof(Cell)) + kWord - 1) / kWord} {}

    std::size_t words() const { return m_words; }
    int cellBits() const { return m_isNarrow ? 8 : 16; }

    /// Writes an even number of words.
    void pack(const Cells& cells, std::uint64_t* key) const {
        constexpr std::size_t kBlock = 2 * kWord;
        for (std::size_t word = 0; word < m_words; word += 2) {
            if (m_isNarrow) {
                std::array<std::uint8_t, kBlock> bytes;
                for (std::size_t at = 0; at < kBlock; ++at) {
                    bytes[at] = static_cast<std::uint8_t>(cells[word * kWord + at]);
                }
                std::memcpy(key + word, bytes.data(), kBlock);
            } else {
                std::memcpy(key + word, &cells[word * kWord / sizeof(Cell)], kBlock);
            }
        }
    }

    void unpack(const std::byte* key, Cells& cells) const {
        for (std::size_t word = 0; word < m_words; ++word) {
            std::array<std::uint8_t, kWord> bytes;
            std::memcpy(bytes.data(), key + word * kWord, kWord);
            if (m_isNarrow) {
                std::ranges::copy(bytes, &cells[word * kWord]);
            } else {
                std::memcpy(&cells[word * kWord / sizeof(Cell)], bytes.data(), kWord);
            }
        }
    }

private:
    bool m_isNarrow; ///< A byte is enough for a cell.
    std::size_t m_words;
};

} // namespace marblewise::sort

#pragma once

#include "sort/solver/node_store.h"

namespace marblewise::sort {

/// Positions on their way into a store, packed as the store keeps them.
class alignas(64) Mail {
public:
    /// The key follows it in memory.
    struct alignas(std::uint64_t) Letter {
        std::uint32_t hash;
        int rank;
        Node node;

        const std::uint64_t* key() const {
            return reinterpret_cast<const std::uint64_t*>(this + 1);
        }
    };

    explicit Mail(const KeyFormat& format)
        : m_format{format}, m_stride{kLetterWords + format.words()} {}

    std::size_t size() const { return m_size; }
    std::size_t bytes() const { return m_words.capacity() * sizeof(std::uint64_t); }
    void clear() { m_size = 0; }

    const Letter& operator[](std::size_t at) const {
        return *reinterpret_cast<const Letter*>(&m_words[at * m_stride]);
    }

    void add(const Child& child, const Node& node, int rank) {
        // Packing may write one word too many.
        if ((m_size + 1) * m_stride + 1 > m_words.size()) {
            m_words.resize(2 * (m_size + kFewLetters) * m_stride);
        }
        std::uint64_t* const place = &m_words[m_size++ * m_stride];
        new (place) Letter{child.hash, rank, node};
        m_format.pack(child.cells, place + kLetterWords);
    }

private:
    static constexpr std::size_t kLetterWords = sizeof(Letter) / sizeof(std::uint64_t);
    static constexpr std::size_t kFewLetters = 16;

    KeyFormat m_format;
    std::size_t m_stride;
    std::size_t m_size = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace marblewise::sort

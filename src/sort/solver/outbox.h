#pragma once

#include "sort/solver/node_store.h"

namespace marblewise::sort {

/// Positions on their way into a store, packed as the store keeps them.
class alignas(64) Outbox {
public:
    /// The key follows it in memory.
    struct alignas(std::uint64_t) Item {
        std::uint32_t hash;
        int rank;
        Node node;

        const std::uint64_t* key() const {
            return reinterpret_cast<const std::uint64_t*>(this + 1);
        }
    };

    explicit Outbox(const KeyFormat& format)
        : m_format{format}, m_stride{kItemWords + format.words()} {}

    std::size_t size() const { return m_size; }
    std::size_t bytes() const { return m_words.capacity() * sizeof(std::uint64_t); }
    void clear() { m_size = 0; }

    const Item& operator[](std::size_t at) const {
        return *reinterpret_cast<const Item*>(&m_words[at * m_stride]);
    }

    void add(const Child& child, const Node& node, int rank) {
        // Packing may write one word too many.
        if ((m_size + 1) * m_stride + 1 > m_words.size()) {
            m_words.resize(2 * (m_size + kFewItems) * m_stride);
        }
        std::uint64_t* const place = &m_words[m_size++ * m_stride];
        new (place) Item{child.hash, rank, node};
        m_format.pack(child.cells, place + kItemWords);
    }

private:
    static constexpr std::size_t kItemWords = sizeof(Item) / sizeof(std::uint64_t);
    static constexpr std::size_t kFewItems = 16;

    KeyFormat m_format;
    std::size_t m_stride;
    std::size_t m_size = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace marblewise::sort

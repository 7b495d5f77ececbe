#pragma once

#include "sort/solver/arena.h"
#include "sort/solver/key_format.h"
#include "sort/solver/space.h"

#include <limits>

namespace marblewise::sort {

using NodeId = std::uint32_t;
inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();

/// A stored position. Its cells follow it in memory.
struct Node {
    NodeId parent;
    NodeId next;             ///< In the queue.
    std::uint32_t cost : 14; ///< The moves that led here.
    std::uint32_t bound : 12;
    std::uint32_t plainSource : 6;

    /// Marks the bound of a node whose position was reached again with fewer moves.
    static constexpr std::uint32_t kSuperseded = (1U << 12) - 1;

    Notes notes() const { return {static_cast<int>(bound), static_cast<int>(plainSource)}; }
};

inline Node nodeOf(const Child& child, NodeId parent, int cost) {
    return {parent, kNoNode, static_cast<std::uint32_t>(cost),
            static_cast<std::uint32_t>(child.bound), static_cast<std::uint32_t>(child.plainSource)};
}

/// The positions that a search has reached, told apart up to the order of their tubes.
///
/// The table is extendible hashing: a full page splits in two, so growing it neither pauses the
/// search nor holds two copies.
class NodeStore {
public:
    /// See Space::likenesses(). Running out of the numbers below `endId` counts as running out of
    /// memory.
    NodeStore(const Catalogue& catalogue, search::Budget& budget,
              std::span<const Cell> likenesses = {}, NodeId endId = kNoNode);

    const KeyFormat& format() const { return m_format; }

    /// kNoNode if the position is known at no higher cost, or if memory has run out.
    NodeId add(std::uint32_t hash, const Node& node, const std::uint64_t* key);
    NodeId add(const Child& child, NodeId parent, int cost) {
        KeyFormat::Key key;
        m_format.pack(child.cells, key.data());
        return add(child.hash, nodeOf(child, parent, cost), key.data());
    }

    Node& operator[](NodeId id) const {
        return *reinterpret_cast<Node*>(m_chunks[id / kChunkNodes] + id % kChunkNodes * m_stride);
    }

    void load(NodeId id, Cells& cells) const { m_format.unpack(keyOf(id), cells); }

    /// The positions from the start to this one.
    std::vector<Cells> pathTo(NodeId id) const;

    NodeId size() const { return m_size; }

    // These start to fetch from memory what will be needed soon. prefetchMatch needs prefetchSlot
    // first.
    void prefetch(NodeId id) const {
        fetch(&(*this)[id]);
        fetch(keyOf(id) + m_stride - sizeof(Node) - 1);
    }
    void prefetchSlot(std::uint32_t hash) const {
        fetch(&m_directory[placeOf(hash)].slots[hash % kPageSlots]);
    }
    void prefetchMatch(std::uint32_t hash) const;

private:
    static constexpr std::size_t kChunkNodes = 512;
    static constexpr std::size_t kPageSlots = 2048;

    struct Slot {
        std::uint32_t hash;
        NodeId node;
    };
    struct Page {
        Slot* slots;
        std::uint32_t number;
    };
    struct PageUse {
        std::uint16_t filled;
        std::uint16_t depth; ///< So many leading bits are the same in all its hashes.
    };

    static void fetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
        __builtin_prefetch(address);
#endif
    }

    std::size_t placeOf(std::uint32_t hash) const { return std::uint64_t{hash} >> (32 - m_depth); }
    std::byte* keyOf(NodeId id) const { return reinterpret_cast<std::byte*>(&(*this)[id] + 1); }
    bool holds(NodeId id, const std::uint64_t* key) const;
    NodeId append(const Node& node, const std::uint64_t* key);
    Page addPage(int depth);
    bool split(std::uint32_t hash);

    KeyFormat m_format;
    std::span<const Cell> m_likenesses;
    NodeId m_endId;
    std::size_t m_stride;
    Arena m_arena;
    std::vector<std::byte*> m_chunks;
    NodeId m_size = 0;
    std::vector<Page> m_directory;
    std::vector<PageUse> m_uses;
    int m_depth = 0;
};

} // namespace marblewise::sort

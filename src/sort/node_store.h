#pragma once

#include "sort/arena.h"
#include "sort/space.h"

#include <limits>

namespace marblewise::sort {

using NodeId = std::uint32_t;
inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();

/// A stored position. Its cells follow it in memory.
struct Node {
    NodeId parent;
    NodeId next;        ///< In the queue.
    std::uint16_t cost; ///< The moves that led here.
    bool isSuperseded;  ///< The position was reached again with fewer.
    bool isSorted;
};

/// The positions that a search has reached, told apart up to the order of their tubes.
///
/// The table is extendible hashing: a full page splits in two, so growing it neither pauses the
/// search nor holds two copies.
class NodeStore {
public:
    NodeStore(const Catalogue& catalogue, search::Budget& budget);

    /// kNoNode if the position is known at no higher cost, or if memory has run out.
    NodeId add(const Child& child, NodeId parent, int cost);

    Node& operator[](NodeId id) const {
        return *reinterpret_cast<Node*>(m_chunks[id / kChunkNodes] + id % kChunkNodes * m_stride);
    }

    void load(NodeId id, Cells& cells) const;

    /// The positions from the start to this one.
    std::vector<Cells> pathTo(NodeId id) const;

    /// Starts to fetch what add() will look at.
    void prefetch([[maybe_unused]] std::uint32_t hash) const {
#ifdef __GNUC__
        __builtin_prefetch(&m_directory[placeOf(hash)].slots[hash % kPageSlots]);
#endif
    }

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

    std::size_t placeOf(std::uint32_t hash) const { return std::uint64_t{hash} >> (32 - m_depth); }
    bool holds(NodeId id, const Cells& cells) const;
    NodeId append(const Child& child, NodeId parent, int cost);
    Page addPage(int depth);
    bool split(std::uint32_t hash);

    int m_tubeCount;
    bool m_isNarrow; ///< A byte is enough for a cell.
    std::size_t m_stride;
    Arena m_arena;
    std::vector<std::byte*> m_chunks;
    NodeId m_size = 0;
    std::vector<Page> m_directory;
    std::vector<PageUse> m_uses;
    int m_depth = 0;
};

} // namespace marblewise::sort

#include "sort/solver/node_store.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

namespace marblewise::sort {

namespace {

constexpr std::size_t kWord = KeyFormat::kWord;

} // namespace

NodeStore::NodeStore(const Catalogue& catalogue, search::Budget& budget,
                     std::span<const Cell> likenesses, NodeId endId)
    : m_format{catalogue}, m_likenesses{likenesses}, m_endId{endId},
      m_stride{sizeof(Node) + m_format.words() * kWord}, m_arena{budget} {
    m_directory.push_back(addPage(0));
}

NodeId NodeStore::add(std::uint32_t hash, const Node& node, const std::uint64_t* key) {
    constexpr std::size_t kFullPage = kPageSlots * 13 / 16;
    constexpr NodeId kSparseNodes = 1U << 14;
    const Page page = m_directory[placeOf(hash)];
    if (page.slots == nullptr || m_uses[page.number].filled > kFullPage) {
        return kNoNode;
    }
    std::size_t at = hash % kPageSlots;
    for (; page.slots[at].node != kNoNode; at = (at + 1) % kPageSlots) {
        Slot& slot = page.slots[at];
        if (slot.hash == hash && holds(slot.node, key)) {
            // A new node, because the old one's children rely on its order of the tubes.
            Node& known = (*this)[slot.node];
            const NodeId id = node.cost < known.cost ? append(node, key) : kNoNode;
            if (id != kNoNode) {
                known.bound = Node::kSuperseded;
                slot.node = id;
            }
            return id;
        }
    }
    const NodeId id = append(node, key);
    if (id != kNoNode) {
        page.slots[at] = {hash, id};
        ++m_uses[page.number].filled;
        // A small table can afford to be sparse, which shortens its probes.
        const std::size_t most = m_size < kSparseNodes ? kPageSlots * 3 / 8 : kFullPage;
        while (m_uses[m_directory[placeOf(hash)].number].filled > most && split(hash)) {
        }
    }
    return id;
}

std::vector<Cells> NodeStore::pathTo(NodeId id) const {
    std::size_t length = 0;
    for (NodeId node = id; node != kNoNode; node = (*this)[node].parent) {
        ++length;
    }
    std::vector<Cells> path(length);
    for (; id != kNoNode; id = (*this)[id].parent) {
        load(id, path[--length]);
    }
    return path;
}

void NodeStore::prefetchMatch(std::uint32_t hash) const {
    const Slot* slots = m_directory[placeOf(hash)].slots;
    for (std::size_t at = hash % kPageSlots; slots[at].node != kNoNode;
         at = (at + 1) % kPageSlots) {
        if (slots[at].hash == hash) {
            prefetch(slots[at].node);
            return;
        }
    }
}

inline bool NodeStore::holds(NodeId id, const std::uint64_t* key) const {
    // Only tubes of one colour tend to change places, so few differ.
    Cells stored;
    Cells wanted;
    int differing = 0;
    const int cellBits = m_format.cellBits();
    const std::uint64_t cellMask = bit(cellBits) - 1;
    for (std::size_t word = 0; word < m_format.words(); ++word) {
        std::uint64_t own = 0;
        std::memcpy(&own, keyOf(id) + word * kWord, kWord);
        for (std::uint64_t difference = own ^ key[word]; difference != 0; ++differing) {
            const int shift = std::countr_zero(difference) & -cellBits;
            stored[differing] = (own >> shift) & cellMask;
            wanted[differing] = (key[word] >> shift) & cellMask;
            difference &= ~(cellMask << shift);
        }
    }
    for (int at = 0; at < differing && !m_likenesses.empty(); ++at) {
        stored[at] = m_likenesses[stored[at]];
        wanted[at] = m_likenesses[wanted[at]];
    }
    for (int next = 0; next < differing; ++next) {
        int match = next;
        while (stored[match] != wanted[next]) {
            if (++match == differing) {
                return false;
            }
        }
        stored[match] = stored[next];
    }
    return true;
}

inline NodeId NodeStore::append(const Node& node, const std::uint64_t* key) {
    if (m_size % kChunkNodes == 0) {
        const bool hasNumbers = m_size < m_endId - kChunkNodes;
        void* chunk = hasNumbers ? m_arena.allocate(kChunkNodes * m_stride) : m_arena.refuse();
        if (chunk == nullptr) {
            return kNoNode;
        }
        m_chunks.push_back(static_cast<std::byte*>(chunk));
    }
    std::byte* place = m_chunks.back() + m_size % kChunkNodes * m_stride;
    new (place) Node{node};
    for (std::size_t word = 0; word < m_format.words(); ++word) {
        std::memcpy(place + sizeof(Node) + word * kWord, &key[word], kWord);
    }
    return m_size++;
}

NodeStore::Page NodeStore::addPage(int depth) {
    auto* slots = static_cast<Slot*>(m_arena.allocate(kPageSlots * sizeof(Slot)));
    if (slots != nullptr) {
        std::uninitialized_fill_n(slots, kPageSlots, Slot{kNoNode, kNoNode});
        m_uses.push_back({0, static_cast<std::uint16_t>(depth)});
    }
    return {slots, static_cast<std::uint32_t>(m_uses.size() - 1)};
}

bool NodeStore::split(std::uint32_t hash) {
    const Page low = m_directory[placeOf(hash)];
    const int depth = m_uses[low.number].depth + 1;
    const Page high = addPage(depth);
    if (high.slots == nullptr) {
        return false;
    }
    if (depth > m_depth) {
        m_directory.resize(2 * m_directory.size());
        for (std::size_t place = m_directory.size() - 1; place > 0; --place) {
            m_directory[place] = m_directory[place / 2];
        }
        m_depth = depth;
    }
    const std::size_t places = std::size_t{1} << (m_depth - depth);
    std::fill_n(&m_directory[(placeOf(hash) / places | 1U) * places], places, high);

    std::array<Slot, kPageSlots> moving;
    std::size_t count = 0;
    for (Slot& slot : std::span{low.slots, kPageSlots}) {
        moving[count] = slot;
        count += std::exchange(slot.node, kNoNode) != kNoNode ? 1 : 0;
    }
    m_uses[low.number] = {0, static_cast<std::uint16_t>(depth)};
    for (const Slot& slot : std::span{moving.data(), count}) {
        const Page& page = m_directory[placeOf(slot.hash)];
        std::size_t at = slot.hash % kPageSlots;
        while (page.slots[at].node != kNoNode) {
            at = (at + 1) % kPageSlots;
        }
        page.slots[at] = slot;
        ++m_uses[page.number].filled;
    }
    return true;
}

} // namespace marblewise::sort

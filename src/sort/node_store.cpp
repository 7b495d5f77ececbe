#include "sort/node_store.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

namespace marblewise::sort {

NodeStore::NodeStore(const Catalogue& catalogue, search::Budget& budget)
    : m_tubeCount{catalogue.tubeCount()}, m_isNarrow{catalogue.size() <= 256},
      m_stride{sizeof(Node) + (m_tubeCount * (m_isNarrow ? 1 : sizeof(Cell)) + alignof(Node) - 1) /
                                  alignof(Node) * alignof(Node)},
      m_arena{budget} {
    m_directory.push_back(addPage(0));
}

NodeId NodeStore::add(const Child& child, NodeId parent, int cost) {
    constexpr std::size_t kFullPage = kPageSlots * 13 / 16;
    const Page page = m_directory[placeOf(child.hash)];
    if (page.slots == nullptr || m_uses[page.number].filled > kFullPage) {
        return kNoNode;
    }
    std::size_t at = child.hash % kPageSlots;
    for (; page.slots[at].node != kNoNode; at = (at + 1) % kPageSlots) {
        Slot& slot = page.slots[at];
        if (slot.hash == child.hash && holds(slot.node, child.cells)) {
            // A new node, because the old one's children rely on its order of the tubes.
            Node& known = (*this)[slot.node];
            const NodeId id = cost < known.cost ? append(child, parent, cost) : kNoNode;
            if (id != kNoNode) {
                known.isSuperseded = true;
                slot.node = id;
            }
            return id;
        }
    }
    const NodeId id = append(child, parent, cost);
    if (id != kNoNode) {
        page.slots[at] = {child.hash, id};
        ++m_uses[page.number].filled;
        while (m_uses[m_directory[placeOf(child.hash)].number].filled > kFullPage &&
               split(child.hash)) {
        }
    }
    return id;
}

void NodeStore::load(NodeId id, Cells& cells) const {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&(*this)[id] + 1);
    if (m_isNarrow) {
        std::copy_n(bytes, m_tubeCount, cells.begin());
    } else {
        std::memcpy(cells.data(), bytes, m_tubeCount * sizeof(Cell));
    }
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

bool NodeStore::holds(NodeId id, const Cells& cells) const {
    Cells stored;
    load(id, stored);
    // Mixed tubes seldom change places, so few differ.
    Cells wanted;
    int differing = 0;
    for (int tube = 0; tube < m_tubeCount; ++tube) {
        const Cell cell = stored[tube];
        stored[differing] = cell;
        wanted[differing] = cells[tube];
        differing += cell != cells[tube] ? 1 : 0;
    }
    for (int tube = 0; tube < differing; ++tube) {
        const auto match =
            std::find(stored.begin() + tube, stored.begin() + differing, wanted[tube]);
        if (match == stored.begin() + differing) {
            return false;
        }
        *match = stored[tube];
    }
    return true;
}

NodeId NodeStore::append(const Child& child, NodeId parent, int cost) {
    if (m_size % kChunkNodes == 0) {
        // Running out of numbers counts as running out of memory.
        const bool hasNumbers = m_size < kNoNode - kChunkNodes;
        void* chunk = hasNumbers ? m_arena.allocate(kChunkNodes * m_stride) : m_arena.refuse();
        if (chunk == nullptr) {
            return kNoNode;
        }
        m_chunks.push_back(static_cast<std::byte*>(chunk));
    }
    Node* node = new (m_chunks.back() + m_size % kChunkNodes * m_stride)
        Node{parent, kNoNode, static_cast<std::uint16_t>(cost), false, child.bound == 0};
    auto* bytes = reinterpret_cast<std::uint8_t*>(node + 1);
    if (m_isNarrow) {
        std::transform(child.cells.begin(), child.cells.begin() + m_tubeCount, bytes,
                       [](Cell cell) { return static_cast<std::uint8_t>(cell); });
    } else {
        std::memcpy(bytes, child.cells.data(), m_tubeCount * sizeof(Cell));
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

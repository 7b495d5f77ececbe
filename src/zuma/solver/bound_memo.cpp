#include "zuma/solver/bound_memo.h"

#include <algorithm>

namespace marblewise::zuma {
namespace {

constexpr std::size_t kFirstSlots = 256;
constexpr std::size_t kMaxBytes = 64 * search::kMegabyte;

std::uint32_t hashOf(const std::vector<std::uint8_t>& key) {
    std::uint64_t hash = 0;
    for (const std::uint8_t byte : key) {
        hash = (hash + byte + 1) * 0x9e3779b97f4a7c15U;
    }
    return static_cast<std::uint32_t>(hash >> 32);
}

} // namespace

BoundMemo::BoundMemo(search::Budget& budget)
    : m_lease{budget}, m_maxBytes{std::min(kMaxBytes, budget.remaining().memoryBytes / 2)},
      m_slots(kFirstSlots) {}

BoundMemo::Note BoundMemo::find(const Board& board) {
    return slotOf(board).note;
}

void BoundMemo::store(const Board& board, Note note) {
    if (Slot& slot = slotOf(board); slot.keySize != 0) {
        slot.note = note;
    } else if (makeRoom()) {
        slotOf(board) = {m_hash, static_cast<std::uint32_t>(m_keys.size()),
                         static_cast<std::uint16_t>(m_key.size()), note};
        m_keys.insert(m_keys.end(), m_key.begin(), m_key.end());
        ++m_count;
    }
}

BoundMemo::Slot& BoundMemo::slotOf(const Board& board) {
    m_key = board.row;
    m_key.insert(m_key.end(), board.hand.begin(), board.hand.begin() + board.hues);
    m_hash = hashOf(m_key);
    for (std::size_t at = m_hash;; ++at) {
        Slot& slot = m_slots[at & (m_slots.size() - 1)];
        if (slot.keySize == 0 ||
            (slot.hash == m_hash && slot.keySize == m_key.size() &&
             std::equal(m_key.begin(), m_key.end(), m_keys.begin() + slot.keyStart))) {
            return slot;
        }
    }
}

bool BoundMemo::makeRoom() {
    const std::size_t slots = m_slots.size() * (2 * m_count < m_slots.size() ? 1 : 2);
    // Twice the contents: a vector holds spare room, and the old table lives on while it is copied.
    const std::size_t bytes = 2 * (slots * sizeof(Slot) + m_keys.size() + m_key.size());
    if (bytes > m_maxBytes || !m_lease.cover(bytes)) {
        return false;
    }
    if (slots > m_slots.size()) {
        std::vector<Slot> grown(slots);
        for (const Slot& slot : m_slots) {
            if (slot.keySize != 0) {
                std::size_t at = slot.hash;
                while (grown[at & (slots - 1)].keySize != 0) {
                    ++at;
                }
                grown[at & (slots - 1)] = slot;
            }
        }
        m_slots = std::move(grown);
    }
    return true;
}

} // namespace marblewise::zuma

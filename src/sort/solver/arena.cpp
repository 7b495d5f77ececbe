#include "sort/solver/arena.h"

#include <algorithm>
#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace marblewise::sort {
namespace {

constexpr std::size_t kAlignment = alignof(std::max_align_t);
constexpr std::size_t kFirstBlock = std::size_t{64} << 10;
constexpr std::size_t kHugePage = 2 * search::kMegabyte;
constexpr std::size_t kLargestBlock = 32 * search::kMegabyte;

constexpr std::size_t roundedUp(std::size_t bytes, std::size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

void* obtain(std::size_t size) {
#ifdef __linux__
    // Huge pages cause fewer TLB misses, and are freed some fifty times as fast.
    if (size >= kHugePage) {
        void* start =
            mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (start == MAP_FAILED) {
            return nullptr;
        }
        madvise(start, size, MADV_HUGEPAGE);
        return start;
    }
#endif
    return ::operator new(size, std::nothrow);
}

void giveBack(void* start, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
    if (size >= kHugePage) {
        munmap(start, size);
        return;
    }
#endif
    ::operator delete(start);
}

} // namespace

Arena::~Arena() {
    for (const Block& block : m_blocks) {
        giveBack(block.start, block.size);
    }
}

void* Arena::allocate(std::size_t bytes) {
    bytes = roundedUp(bytes, kAlignment);
    if (bytes > m_left && !addBlock(bytes)) {
        return nullptr;
    }
    std::byte* piece = m_blocks.back().start + (m_blocks.back().size - m_left);
    m_left -= bytes;
    return piece;
}

std::nullptr_t Arena::refuse() {
    m_budget.reserve(std::numeric_limits<std::size_t>::max());
    return nullptr;
}

bool Arena::addBlock(std::size_t atLeast) {
    std::size_t size = std::clamp(m_total, kFirstBlock, kLargestBlock);
    size = std::max(atLeast, std::min(size, m_budget.remaining().memoryBytes / 4));
    if (size >= kHugePage) {
        size = roundedUp(size, kHugePage);
    }
    if (!m_lease.cover(m_total + size)) {
        return false;
    }
    auto* start = static_cast<std::byte*>(obtain(size));
    if (start == nullptr) {
        refuse();
        return false;
    }
    m_blocks.push_back({start, size});
    m_total += size;
    m_left = size;
    return true;
}

} // namespace marblewise::sort

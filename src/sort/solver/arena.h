#pragma once

#include "search/lease.h"

#include <vector>

namespace marblewise::sort {

/// Memory within a budget that is handed out piece by piece and given back all at once.
class Arena {
public:
    explicit Arena(search::Budget& budget) : m_budget{budget}, m_lease{budget} {}
    ~Arena();
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    /// Not initialised. Null if the budget or the system refuses, which ends the search.
    void* allocate(std::size_t bytes);

    /// Ends the search as if the budget had refused.
    std::nullptr_t refuse();

private:
    struct Block {
        std::byte* start;
        std::size_t size;
    };

    bool addBlock(std::size_t atLeast);

    search::Budget& m_budget;
    search::Lease m_lease;
    std::vector<Block> m_blocks;
    std::size_t m_total = 0;
    std::size_t m_left = 0; ///< In the last block.
};

} // namespace marblewise::sort

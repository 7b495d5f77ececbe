#pragma once

#include "search/budget.h"

namespace marblewise::search {

/// A share of a budget's memory, given back when its owner goes.
class Lease {
public:
    explicit Lease(Budget& budget) : m_budget{budget} {}
    ~Lease() { m_budget.release(m_bytes); }
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;

    /// Grows the share to at least this size. A refusal ends the search.
    bool cover(std::size_t bytes) {
        if (bytes <= m_bytes) {
            return true;
        }
        if (!m_budget.reserve(bytes - m_bytes)) {
            return false;
        }
        m_bytes = bytes;
        return true;
    }

private:
    Budget& m_budget;
    std::size_t m_bytes = 0;
};

} // namespace marblewise::search

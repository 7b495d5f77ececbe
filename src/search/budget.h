#pragma once

#include "search/limits.h"

#include <atomic>
#include <memory>
#include <new>
#include <stop_token>

namespace marblewise::search {

/// Keeps one thread's search within its limits. Once it has run out, it stays so.
class alignas(64) Budget {
public:
    Budget(const Limits& limits, std::stop_token stop);

    /// For another thread of the same search: it has this budget's time, stop token and memory, but
    /// no node limit. It must not outlive this one.
    std::unique_ptr<Budget> branch();
    /// Takes over the nodes and the interruption of a branch whose thread is at rest.
    void collect(Budget& branch);

    /// Counts work, and says whether the search may go on. Cheap enough for inner loops.
    bool spend(std::uint64_t nodes = 1) {
        m_nodes += nodes;
        return m_nodes < m_nextPoll || poll();
    }

    /// Asks for memory before it is allocated. A refusal ends the search.
    bool reserve(std::size_t bytes);
    void release(std::size_t bytes) { *m_bytes -= bytes; }

    /// Runs a search. If the system refuses it memory, it ends as it would at the memory limit.
    template <class Search>
    void run(Search search) {
        try {
            search();
        } catch (const std::bad_alloc&) {
            interrupt(Interruption::Memory);
        }
    }

    /// The limits for a further search that has to fit into what is left of these.
    Limits remaining() const;
    /// The same, with at most so many nodes.
    Limits remainingUpTo(std::uint64_t nodes) const;

    bool exhausted() const { return m_interruption != Interruption::None; }
    Interruption interruption() const { return m_interruption; }
    std::uint64_t nodes() const { return m_nodes; }
    const std::stop_token& stopToken() const { return m_stop; }

private:
    using Clock = std::chrono::steady_clock;

    bool poll();
    void interrupt(Interruption reason);

    Limits m_limits;
    std::stop_token m_stop;
    Clock::time_point m_start = Clock::now();
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextPoll = 0;
    std::atomic<std::size_t> m_ownBytes = 0;
    std::atomic<std::size_t>* m_bytes = &m_ownBytes; ///< A branch counts in those of the whole.
    Interruption m_interruption = Interruption::None;
};

} // namespace marblewise::search

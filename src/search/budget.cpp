#include "search/budget.h"

#include <algorithm>
#include <utility>

namespace marblewise::search {

using std::chrono::milliseconds;

Budget::Budget(const Limits& limits, std::stop_token stop)
    : m_limits{limits}, m_stop{std::move(stop)} {}

std::unique_ptr<Budget> Budget::branch() {
    auto branch = std::make_unique<Budget>(Limits{m_limits.time, m_limits.memoryBytes}, m_stop);
    branch->m_start = m_start;
    branch->m_bytes = m_bytes;
    return branch;
}

void Budget::collect(Budget& branch) {
    if (branch.exhausted()) {
        interrupt(branch.m_interruption);
    }
    branch.m_nextPoll = 0;
    spend(std::exchange(branch.m_nodes, 0));
}

bool Budget::reserve(std::size_t bytes) {
    std::size_t used = *m_bytes;
    do {
        if (bytes > m_limits.memoryBytes - used) {
            interrupt(Interruption::Memory);
            return false;
        }
    } while (!m_bytes->compare_exchange_weak(used, used + bytes));
    return true;
}

Limits Budget::remaining() const {
    Limits left = m_limits;
    left.memoryBytes -= *m_bytes;
    if (left.nodes) {
        *left.nodes -= std::min(*left.nodes, m_nodes);
    }
    if (left.time) {
        const auto elapsed = std::chrono::duration_cast<milliseconds>(Clock::now() - m_start);
        *left.time -= std::min(*left.time, elapsed);
    }
    return left;
}

Limits Budget::remainingUpTo(std::uint64_t nodes) const {
    Limits limits = remaining();
    limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
    return limits;
}

bool Budget::poll() {
    constexpr std::uint64_t kNodesBetweenPolls = 256;
    if (m_stop.stop_requested()) {
        interrupt(Interruption::Stopped);
    } else if (m_limits.nodes && m_nodes > *m_limits.nodes) {
        interrupt(Interruption::Nodes);
    } else if (m_limits.time && Clock::now() - m_start >= *m_limits.time) {
        interrupt(Interruption::Time);
    }
    if (exhausted()) {
        return false;
    }
    m_nextPoll = m_nodes + kNodesBetweenPolls;
    if (m_limits.nodes && *m_limits.nodes < m_nextPoll) {
        m_nextPoll = *m_limits.nodes + 1;
    }
    return true;
}

void Budget::interrupt(Interruption reason) {
    if (!exhausted()) {
        m_interruption = reason;
    }
    m_nextPoll = 0;
}

} // namespace marblewise::search

#include "search/worker_pool.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace marblewise::search {

WorkerPool::WorkerPool(Budget& budget, int threads) : m_budget{budget} {
    for (int worker = 1; worker < threads; ++worker) {
        m_branches.push_back(budget.branch());
    }
    m_helpers.reserve(m_branches.size());
    // In either failure, fewer threads will do.
    try {
        for (int worker = 1; worker < threads; ++worker) {
            m_helpers.emplace_back([this, worker] { serve(worker); });
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch)
    } catch (const std::bad_alloc&) {    // NOLINT(bugprone-empty-catch)
    }
}

WorkerPool::~WorkerPool() {
    const std::scoped_lock lock{m_mutex};
    m_job = nullptr;
    ++m_round;
    m_changed.notify_all();
}

int WorkerPool::sizeWithin(const Limits& limits) {
    // Each pair of workers has buffers of its own, and each worker some memory that it never fills.
    constexpr int kMostWorkers = 16;
    constexpr std::size_t kBytesEach = 32 * kMegabyte;
    const auto byMemory = std::min<std::size_t>(limits.memoryBytes / kBytesEach, kMostWorkers);
    return limits.nodes ? 1 : std::max(1, std::min(limits.threads, static_cast<int>(byMemory)));
}

void WorkerPool::runTogether(const AnyJob& job) {
    {
        const std::scoped_lock lock{m_mutex};
        m_job = &job;
        m_working = size();
        ++m_round;
    }
    m_changed.notify_all();
    work(0);
    std::unique_lock lock{m_mutex};
    m_changed.wait(lock, [this] { return m_working == 0; });
    for (const auto& branch : m_branches) {
        m_budget.collect(*branch);
    }
    if (m_thrown) {
        std::rethrow_exception(std::exchange(m_thrown, nullptr));
    }
}

void WorkerPool::serve(int worker) {
    for (std::uint64_t round = 1;; ++round) {
        {
            std::unique_lock lock{m_mutex};
            m_changed.wait(lock, [&] { return m_round >= round; });
            if (m_job == nullptr) {
                return;
            }
        }
        work(worker);
    }
}

void WorkerPool::work(int worker) {
    std::exception_ptr thrown;
    try {
        (*m_job)(worker);
    } catch (...) {
        thrown = std::current_exception();
    }
    const std::scoped_lock lock{m_mutex};
    if (thrown) {
        m_thrown = std::move(thrown);
    }
    if (--m_working == 0) {
        m_changed.notify_all();
    }
}

} // namespace marblewise::search

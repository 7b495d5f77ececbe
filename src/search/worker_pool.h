#pragma once

#include "search/budget.h"

#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace marblewise::search {

/// Threads that work in rounds within one budget. Worker 0 is the thread that made the pool.
/// Between rounds that thread may touch whatever the workers did.
class WorkerPool {
public:
    /// There are fewer workers if the system refuses a thread.
    WorkerPool(Budget& budget, int threads);
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// The threads that are of use within these limits. A node limit gets one, so that its result
    /// is the same everywhere.
    static int sizeWithin(const Limits& limits);

    int size() const { return static_cast<int>(m_helpers.size()) + 1; }
    Budget& budget() const { return m_budget; }
    Budget& budgetOf(int worker) const { return worker == 0 ? m_budget : *m_branches[worker - 1]; }

    /// One round: each worker calls `job` with its number. Then the budget has heard of all their
    /// nodes and interruptions. What a worker throws is thrown again here.
    template <class Job>
    void run(Job job) {
        if (m_helpers.empty()) {
            job(0);
        } else {
            runTogether(std::ref(job));
        }
    }

    /// The same on this thread alone, for a round that is shorter than the wait for a busy core.
    template <class Job>
    void runAlone(Job job) {
        for (int worker = 0; worker < size(); ++worker) {
            job(worker);
        }
        for (const auto& branch : m_branches) {
            m_budget.collect(*branch);
        }
    }

private:
    using AnyJob = std::function<void(int worker)>;

    void runTogether(const AnyJob& job);
    void serve(int worker);
    void work(int worker);

    Budget& m_budget;
    std::vector<std::unique_ptr<Budget>> m_branches;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    const AnyJob* m_job = nullptr; ///< Null in the last round, which ends the helpers.
    std::uint64_t m_round = 0;
    int m_working = 0;
    std::exception_ptr m_thrown;
    std::vector<std::jthread> m_helpers;
};

} // namespace marblewise::search

#include "cli/batch.h"

#include "base/failure.h"
#include "words/problems.h"

#include <atomic>
#include <condition_variable>
#include <shared_mutex>
#include <system_error>

namespace marblewise::cli {
namespace {

/// Lets searches run side by side, or one alone. One that waits to be alone keeps new ones out.
/// It has the members of std::shared_mutex, which makes no such promise.
class Gate {
public:
    void lock_shared() {
        std::unique_lock lock{m_mutex};
        m_changed.wait(lock, [&] { return !m_claimed; });
        ++m_sharers;
    }

    void unlock_shared() {
        const std::scoped_lock lock{m_mutex};
        --m_sharers;
        m_changed.notify_all();
    }

    void lock() {
        std::unique_lock lock{m_mutex};
        m_changed.wait(lock, [&] { return !m_claimed; });
        m_claimed = true;
        m_changed.wait(lock, [&] { return m_sharers == 0; });
    }

    void unlock() {
        const std::scoped_lock lock{m_mutex};
        m_claimed = false;
        m_changed.notify_all();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    int m_sharers = 0;
    bool m_claimed = false;
};

/// Each thread reads, solves and prints for itself, so a puzzle is never handed to another.
class Batch {
public:
    Batch(Input& input, const search::Limits& limits, Console& console, const Reporter& reporter)
        : m_input{input}, m_whole{limits}, m_share{limits}, m_console{console},
          m_reporter{reporter} {
        m_share.threads = 1;
        m_share.memoryBytes /= limits.threads;
    }

    ExitStatus run() {
        std::vector<std::jthread> helpers;
        try {
            for (int count = 1; count < m_whole.threads; ++count) {
                helpers.emplace_back([this] { workSafely(); });
            }
        } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads will do.
        }
        workSafely();
        helpers.clear();
        return m_status;
    }

private:
    struct Job {
        Entry entry;
        std::int64_t number;
        bool alone;

        /// A puzzle this short is solved in about the time that taking a lock costs.
        bool isTiny() const { return entry.given.size() <= 32; }
    };

    /// Bounds the reports that pile up behind a slow puzzle.
    static constexpr std::int64_t kMostAhead = 4096;

    /// A failure between two puzzles loses reports, so it ends the batch.
    void workSafely() {
        if (const auto failure = failureOf([this] { work(); })) {
            m_console.stop();
            const std::scoped_lock lock{m_outputMutex};
            m_hasFailed = true;
            m_caughtUp.notify_all();
            m_status = graver(m_status, ExitStatus::Failed);
            m_console.tell(words::describe(*failure));
        }
    }

    /// A failure with one puzzle is that puzzle's error.
    Report reportOn(const Job& job) {
        Report report;
        if (const auto failure = failureOf([&] {
                report = job.entry.puzzle ? answer(job) : m_reporter(job.entry, {}, m_share);
            })) {
            report = m_reporter({job.entry.given, words::describe(*failure), job.entry.line}, {},
                                m_share);
            report.status = ExitStatus::Failed;
        }
        return report;
    }

    void work() {
        for (auto jobs = nextJobs(); !jobs.empty(); jobs = nextJobs()) {
            std::vector<Report> reports;
            std::int64_t first = jobs.front().number;
            for (const Job& job : jobs) {
                if (!job.isTiny() && !reports.empty()) {
                    deliver(std::exchange(first, job.number), std::exchange(reports, {}));
                }
                reports.push_back(reportOn(job));
            }
            deliver(first, std::move(reports));
        }
    }

    /// One job, and with it those that are at hand for as long as the last is tiny.
    std::vector<Job> nextJobs() {
        constexpr std::size_t kMostAtOnce = 64;
        const std::scoped_lock lock{m_inputMutex};
        if (m_taken - m_printed >= kMostAhead) {
            std::unique_lock outputLock{m_outputMutex};
            m_caughtUp.wait(outputLock,
                            [&] { return m_hasFailed || m_taken - m_printed < kMostAhead; });
        }
        std::vector<Job> jobs;
        if (!awaitEntry() || m_console.stopToken().stop_requested()) {
            return jobs;
        }
        do {
            Entry entry = m_input.take();
            const bool alone =
                m_whole.threads > 1 && m_taken == m_printed && !m_input.has(Wait::No);
            jobs.push_back({std::move(entry), m_taken++, alone});
        } while (jobs.back().isTiny() && jobs.size() < kMostAtOnce && m_input.has(Wait::No));
        return jobs;
    }

    /// Whoever feeds the input may be waiting for the answers so far.
    bool awaitEntry() {
        if (m_input.has(Wait::No)) {
            return true;
        }
        m_starved = true;
        m_console.flush();
        const bool arrived = m_input.has(Wait::Yes);
        m_starved = false;
        return arrived;
    }

    Report answer(const Job& job) {
        const auto within = [&](const search::Limits& limits) {
            return solveOne(job.entry.puzzle->opening, limits, m_console, job.number);
        };
        if (m_whole.threads == 1) {
            return m_reporter(job.entry, within(m_whole), m_whole);
        }
        puzzle::Outcome first;
        if (!job.alone) {
            std::shared_lock sideBySide{m_gate, std::defer_lock};
            if (!job.isTiny()) {
                sideBySide.lock();
            }
            first = within(m_share);
            if (first.isProved() || first.interruption != search::Interruption::Memory) {
                return m_reporter(job.entry, first, m_share);
            }
        }
        const std::scoped_lock alone{m_gate};
        puzzle::Outcome second = within(m_whole);
        // A proof is given as it is, so that the answer is the same with any number of threads.
        first.add(second);
        return m_reporter(job.entry, second.isProved() ? second : first, m_whole);
    }

    /// The reports are those of consecutive entries.
    void deliver(std::int64_t first, std::vector<Report> reports) {
        const std::scoped_lock lock{m_outputMutex};
        if (first != m_printed) {
            m_early.emplace(first, std::move(reports));
            return;
        }
        printNext(reports);
        while (auto next = m_early.extract(m_printed)) {
            printNext(next.mapped());
        }
        if (m_starved) {
            m_console.flush();
        }
        m_caughtUp.notify_one();
    }

    void printNext(std::vector<Report>& reports) {
        for (Report& report : reports) {
            if (report.finishInOrder) {
                report.finishInOrder(report);
            }
            m_status = graver(m_status, print(report, m_console));
        }
        m_printed += std::ssize(reports);
    }

    std::mutex m_inputMutex;
    Input& m_input;
    std::int64_t m_taken = 0;
    std::atomic<bool> m_starved = false;

    Gate m_gate;
    const search::Limits m_whole;
    search::Limits m_share;

    std::mutex m_outputMutex;
    std::condition_variable m_caughtUp;
    Console& m_console;
    const Reporter& m_reporter;
    std::map<std::int64_t, std::vector<Report>> m_early;
    std::atomic<std::int64_t> m_printed = 0;
    ExitStatus m_status = ExitStatus::Answered;
    bool m_hasFailed = false;
};

} // namespace

ExitStatus print(const Report& report, Console& console) {
    for (const QString& message : report.messages) {
        console.tell(message);
    }
    console.print(report.result);
    return report.status;
}

ExitStatus solveAll(Input& input, const search::Limits& limits, Console& console,
                    const Reporter& reporter) {
    return Batch{input, limits, console, reporter}.run();
}

puzzle::Outcome solveOne(const puzzle::Position& position, const search::Limits& limits,
                         Console& console, std::int64_t number) {
    Progress* const progress = console.progress();
    if (progress == nullptr) {
        return puzzle::solve(position, limits, console.stopToken());
    }
    const auto update = [&](const puzzle::Outcome& soFar) { progress->update(number, soFar); };
    update({});
    puzzle::Outcome outcome = puzzle::solve(position, limits, console.stopToken(), update);
    progress->finish(number);
    return outcome;
}

} // namespace marblewise::cli

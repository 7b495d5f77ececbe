#pragma once

#include "cli/exit_status.h"
#include "cli/progress.h"

#include <thread>

namespace marblewise::cli {

/// Standard output, standard error and Ctrl+C. Thread-safe; there is one in a process.
///
/// Results are buffered. A thread of its own sends them on every few moments, so that a slow puzzle
/// does not hold back the answers before it, and keeps the progress line up to date.
class Console {
public:
    Console();

    void print(std::string_view result);
    void print(const QString& result) { print(result.toStdString()); }
    void flush();

    /// A line on standard error.
    void tell(const QString& message);

    /// Null unless standard error is a terminal.
    Progress* progress() { return m_showsProgress ? &m_progress : nullptr; }

    void describeProgress(const QString& activity) {
        if (m_showsProgress) {
            m_progress.describe(activity);
        }
    }

    /// Set by Ctrl+C, SIGTERM and SIGHUP, and when standard output takes no more.
    const std::stop_token& stopToken() const { return m_stopToken; }
    void stop() { m_stop.request_stop(); }
    /// Set by SIGTERM and SIGHUP alone, which leave no time to use the best found so far.
    std::stop_token terminationToken() const { return m_termination.get_token(); }

    /// The last call: writes what is left, and gives the status to exit with.
    ExitStatus finish(ExitStatus status);

private:
    void tickUntil(const std::stop_token& end);
    void writeResults();
    void showProgress(const QString& line);

    const bool m_showsProgress;
    Progress m_progress;
    std::stop_source m_termination;
    std::stop_source m_stop;
    std::stop_token m_stopToken = m_stop.get_token();

    std::mutex m_mutex; ///< Guards the streams and the three below.
    std::string m_results;
    int m_writeError = 0;
    qsizetype m_progressWidth = 0;

    std::jthread m_ticker;
};

} // namespace marblewise::cli

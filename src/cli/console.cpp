#include "cli/console.h"

#include "cli/platform.h"
#include "cli/text.h"

#include <atomic>
#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace marblewise::cli {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> terminated = false;

/// Some tools deliver one interruption twice, so it takes a third to end the process outright.
extern "C" void onInterrupt(int /*signal*/) {
    std::signal(SIGINT, interrupted.exchange(true) ? SIG_DFL : onInterrupt);
}

extern "C" void onTermination(int /*signal*/) {
    terminated = true;
    platform::limitTimeToEnd();
}

bool write(std::FILE* stream, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
           std::fflush(stream) == 0;
}

} // namespace

Console::Console() : m_showsProgress{platform::errorsGoToTerminal()} {
    std::signal(SIGINT, onInterrupt);
    platform::catchTermination(onTermination);
    m_ticker = std::jthread{[this](const std::stop_token& end) { tickUntil(end); }};
}

void Console::print(std::string_view result) {
    constexpr std::size_t kBufferBytes = 32768;
    const std::scoped_lock lock{m_mutex};
    m_results += result;
    if (m_results.size() >= kBufferBytes) {
        writeResults();
    }
}

void Console::flush() {
    const std::scoped_lock lock{m_mutex};
    writeResults();
}

void Console::tell(const QString& message) {
    const std::scoped_lock lock{m_mutex};
    writeResults();
    showProgress({});
    write(stderr, message.toStdString() + '\n');
}

ExitStatus Console::finish(ExitStatus status) {
    m_ticker = {};
    showProgress({});
    writeResults();
    if (m_writeError != 0) {
        const std::string cause = std::generic_category().message(m_writeError);
        tell(Text::tr("Cannot write to standard output: %1.").arg(QString::fromLocal8Bit(cause)));
        return graver(status, ExitStatus::Failed);
    }
    return m_stop.stop_requested() ? graver(status, ExitStatus::LimitReached) : status;
}

void Console::tickUntil(const std::stop_token& end) {
    constexpr std::chrono::milliseconds kTick{40};
    std::condition_variable_any sleeper;
    std::unique_lock lock{m_mutex};
    while (!sleeper.wait_for(lock, end, kTick, [&] { return end.stop_requested(); })) {
        if (terminated) {
            m_termination.request_stop();
        }
        if (interrupted || terminated) {
            m_stop.request_stop();
        }
        writeResults();
        showProgress(m_progress.line());
    }
}

void Console::writeResults() {
    if (m_results.empty()) {
        return;
    }
    showProgress({});
    if (m_writeError == 0 && !write(stdout, m_results)) {
        m_writeError = errno != 0 ? errno : EIO;
        m_stop.request_stop();
    }
    m_results.clear();
}

void Console::showProgress(const QString& line) {
    if (m_progressWidth > 0 || !line.isEmpty()) {
        write(stderr, '\r' + line.leftJustified(m_progressWidth).toStdString() + '\r');
    }
    // No character takes more columns than it has bytes.
    m_progressWidth = line.toUtf8().size();
}

} // namespace marblewise::cli

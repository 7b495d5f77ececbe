#pragma once

#include "judge/sandbox.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace marblewise::judge {

using Clock = std::chrono::steady_clock;
using CpuTime = std::chrono::nanoseconds;

inline constexpr qint64 kMostMemoryBytes = qint64{2} << 30;
inline constexpr int kMostProcesses = 32;
/// What a pipe is sure to hold.
inline constexpr qsizetype kMostInputBytes = 8 << 10;

struct Launch {
    QStringList command;
    QString folder; ///< To run in without a sandbox. Empty for the current one.
    std::optional<Sandbox> sandbox;
};

/// What a line of output means for the wait.
enum class Heard { Nothing, Progress, All, TooMuch };

struct Watch {
    /// The CPU time that the process may use without progress. It may sleep for twice that, and 1
    /// s.
    CpuTime patience;
    CpuTime budget = CpuTime::max(); ///< For the whole run.
    std::stop_token stop;
    /// Gets each line of standard output, trimmed. A very long one comes without its end.
    std::function<Heard(const QByteArray& line)> onLine;
    CpuTime timeToStart{}; ///< More patience, until the first progress.
};

struct Ending {
    enum class Kind {
        Exited,
        Signalled,
        NotStarted,
        Silent, ///< It ran out of patience.
        Asleep, ///< It made no progress, and hardly used the CPU.
        TooLarge,
        TooManyProcesses,
        Flooded,   ///< It printed on and on, without progress.
        Dismissed, ///< After Heard::All or Heard::TooMuch.
        Overdue,   ///< The budget is spent, or a stop came.
    };

    Kind kind = Kind::Exited;
    int code = 0;   ///< The exit status, or the signal.
    QString errors; ///< The first and last lines of standard error, or why it did not start.
    CpuTime cpu{};
    CpuTime cpuToFirstProgress{};
    bool leftInputUnread = false; ///< All of it.
};

/// Runs a command without a shell, and gives it the input. Its output takes bounded memory. When
/// this returns, the process has ended, and so have those that it started.
Ending runProcess(const Launch& launch, const QByteArray& input, const Watch& watch);

/// Another program's output, without what could steer a terminal.
QString plainText(const QByteArray& bytes);

} // namespace marblewise::judge

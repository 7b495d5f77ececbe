#pragma once

#include <QStringList>

#include <chrono>
#include <functional>
#include <stop_token>

namespace marblewise::judge {

using Clock = std::chrono::steady_clock;

struct Launch {
    QStringList command;
    QString folder;            ///< Empty for the current one.
    bool limitsMemory = false; ///< To 2 GB, where the system can.
};

/// What a line of output means for the wait.
enum class Heard { Nothing, Progress, All, TooMuch };

struct Watch {
    /// How long the process may go without progress.
    std::chrono::milliseconds patience;
    Clock::time_point deadline = Clock::time_point::max();
    std::stop_token stop;
    /// Gets each line of standard output, trimmed. A very long one comes without its end.
    std::function<Heard(const QByteArray& line)> onLine;
};

struct Ending {
    enum class Kind {
        Exited,
        Signalled,
        NotStarted,
        Silent,    ///< It ran out of patience.
        Flooded,   ///< It printed on and on, without progress.
        Dismissed, ///< After Heard::All or Heard::TooMuch.
        Overdue,   ///< The deadline came, or a stop.
    };

    Kind kind = Kind::Exited;
    int code = 0;   ///< The exit status, or the signal.
    QString errors; ///< The first and last lines of standard error, or why it did not start.
};

/// Runs a command without a shell, and gives it the input. Its output takes bounded memory. When
/// this returns, the process has ended, and so have those that it started.
Ending runProcess(const Launch& launch, const QByteArray& input, const Watch& watch);

/// Another program's output, without what could steer a terminal.
QString plainText(const QByteArray& bytes);

} // namespace marblewise::judge

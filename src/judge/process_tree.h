#pragma once

#include <QtGlobal>

#include <chrono>
#include <optional>

namespace marblewise::judge {

/// What a process and its descendants use.
struct Usage {
    std::chrono::nanoseconds cpu{}; ///< With that of those that have ended and were waited for.
    qint64 memoryBytes = 0;
    int processes = 0;
};

/// Stops counting beyond `mostProcesses`. Nothing on a system that does not tell.
std::optional<Usage> usageOfTree(qint64 process, int mostProcesses);

} // namespace marblewise::judge

#pragma once

#include "cli/console.h"
#include "cli/input.h"

#include <functional>

namespace marblewise::cli {

/// What a command has to say about one entry.
struct Report {
    std::string result;   ///< For standard output.
    QStringList messages; ///< For standard error.
    ExitStatus status = ExitStatus::Answered;
    /// For what depends on the entries before: it is called for one report at a time, in order.
    std::function<void(Report&)> finishInOrder;
};

/// Gives the report's status.
ExitStatus print(const Report& report, Console& console);

/// Called on any thread. The outcome is empty for an entry that is no puzzle. The limits are
/// those for any further search that the report needs.
using Reporter = std::function<Report(const Entry&, const puzzle::Outcome&, const search::Limits&)>;

/// Solves every entry, and prints the reports in the order of the input.
///
/// The threads and memory in `limits` are for the whole process. Puzzles that are at hand together
/// get a thread and a share of the memory each. One that comes alone gets everything, and so does
/// one that outgrew its share, so that what is proved does not depend on the number of threads.
ExitStatus solveAll(Input& input, const search::Limits& limits, Console& console,
                    const Reporter& reporter);

/// One search, with progress on a terminal, that Ctrl+C ends. `number` counts puzzles from 0.
puzzle::Outcome solveOne(const puzzle::Position& position, const search::Limits& limits,
                         Console& console, std::int64_t number = 0);

} // namespace marblewise::cli

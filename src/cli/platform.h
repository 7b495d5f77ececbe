#pragma once

#include <chrono>
#include <optional>
#include <span>

/// What the command line needs of the system, beyond standard C++.
namespace marblewise::cli::platform {

bool inputIsTerminal();
bool errorsGoToTerminal();

/// Whether a read of standard input would return at once. Where the system cannot tell, the answer
/// is yes exactly if the caller is willing to wait.
bool waitForInput(std::chrono::milliseconds patience);

/// Takes the bytes that have arrived: their number, 0 at the end, or nothing on an error.
std::optional<std::size_t> readInput(std::span<char> buffer);

/// Makes a stream that is closed, or a pipe with no reader, give plain errors when it is used.
/// Call it before anything opens a file, which would take a closed stream's number.
void prepareStreams();

/// For SIGTERM, and for SIGHUP unless that is ignored, as under nohup.
void catchTermination(void (*handler)(int));

/// Ends the process in a few seconds, in case it is stuck on a pipe. Safe in a signal handler.
void limitTimeToEnd();

/// Keeps a few megabytes of freed memory, which each puzzle of a batch would else fault in again.
void keepSmallHeap();

} // namespace marblewise::cli::platform

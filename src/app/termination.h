#pragma once

namespace marblewise::app {

/// Makes Ctrl+C, SIGTERM and SIGHUP end the event loop, so that the games are saved and an export
/// cleans up. A limit on the size of files then fails a write instead of ending the program.
void endInOrderOnSignals();

} // namespace marblewise::app

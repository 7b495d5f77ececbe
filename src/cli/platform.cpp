#include "cli/platform.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace marblewise::cli::platform {

#ifdef _WIN32

bool inputIsTerminal() {
    return _isatty(0) != 0;
}

bool errorsGoToTerminal() {
    return _isatty(2) != 0;
}

bool waitForInput(std::chrono::milliseconds patience) {
    return patience.count() > 0;
}

std::optional<std::size_t> readInput(std::span<char> buffer) {
    _setmode(0, _O_BINARY);
    const int count = _read(0, buffer.data(), static_cast<unsigned>(buffer.size()));
    return count < 0 ? std::nullopt : std::optional<std::size_t>{count};
}

void prepareStreams() {}

void catchTermination(void (* /*handler*/)(int)) {}

void limitTimeToEnd() {}

#else

bool inputIsTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool waitForInput(std::chrono::milliseconds patience) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, static_cast<int>(patience.count())) > 0;
}

std::optional<std::size_t> readInput(std::span<char> buffer) {
    ssize_t count = 0;
    do {
        count = read(STDIN_FILENO, buffer.data(), buffer.size());
    } while (count < 0 && errno == EINTR);
    return count < 0 ? std::nullopt : std::optional<std::size_t>{count};
}

void prepareStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            // This occupies the descriptor. The mode is the wrong one, so that using it still
            // fails.
            ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void catchTermination(void (*handler)(int)) {
    for (const int signal : {SIGTERM, SIGHUP}) {
        if (std::signal(signal, handler) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

void limitTimeToEnd() {
    constexpr unsigned kSeconds = 5;
    alarm(kSeconds);
}

#endif

void keepSmallHeap() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 6 << 20);
#endif
}

} // namespace marblewise::cli::platform

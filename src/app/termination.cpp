#include "app/termination.h"

#include <QCoreApplication>

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <unistd.h>
#endif

namespace marblewise::app {

#ifdef Q_OS_UNIX
namespace {

std::array<int, 2> wakeUp{};

extern "C" void onTermination(int /*signal*/) {
    constexpr unsigned kSecondsIfStuck = 10;
    alarm(kSecondsIfStuck);
    [[maybe_unused]] const auto written = write(wakeUp[1], "!", 1);
}

} // namespace

void endInOrderOnSignals() {
    std::signal(SIGXFSZ, SIG_IGN);
    if (pipe(wakeUp.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier{wakeUp[0], QSocketNotifier::Read, qApp};
    QObject::connect(notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, onTermination) == SIG_IGN) { // As under nohup.
            std::signal(signal, SIG_IGN);
        }
    }
}
#else
void endInOrderOnSignals() {}
#endif

} // namespace marblewise::app

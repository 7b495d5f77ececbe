#include "app/files/window_slot.h"

#include "app/notice.h"
#include "storage/settings.h"

#include <QProcess>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

/// The highest number of a window whose games have not been offered since they changed.
constexpr const char* kLastWindow = "lastWindow";

/// Null if another window has it. A folder that takes no lock takes no autosave either.
std::unique_ptr<QLockFile> lockOf(int number) {
    auto lock = std::make_unique<QLockFile>(storage::dataFile(u"window-%1.lock"_s.arg(number)));
    lock->setStaleLockTime(0); // Only the end of its process frees it.
    // Qt cannot judge an empty lock, or one from another host. It removes none that is held.
    const bool isTaken = !lock->tryLock() && !(lock->removeStaleLockFile() && lock->tryLock());
    return isTaken && lock->error() == QLockFile::LockFailedError ? nullptr : std::move(lock);
}

int lastWindow() {
    constexpr int kMost = 16;
    return std::min(storage::loadSettings().value(kLastWindow).toInt(), kMost);
}

} // namespace

WindowSlot::WindowSlot(Notice& notice) : m_lock{lockOf(kFirst)} {
    while (!m_lock) {
        m_lock = lockOf(++m_number);
    }
    if (m_number == kFirst) {
        offerOtherWindows(notice);
    }
}

QString WindowSlot::nameFor(const QString& name) const {
    return m_number == kFirst ? name : u"%1-%2"_s.arg(name).arg(m_number);
}

void WindowSlot::noteChange() {
    if (m_number > kFirst && !std::exchange(m_isNoted, true)) {
        storage::saveSettings({{kLastWindow, std::max(m_number, lastWindow())}});
    }
}

void WindowSlot::offerOtherWindows(Notice& notice) const {
    const int last = lastWindow();
    int closed = 0;
    for (int number = m_number + 1; number <= last; ++number) {
        closed += lockOf(number) ? 1 : 0;
    }
    if (closed == 0) {
        return;
    }
    if (closed == last - m_number) {
        storage::saveSettings({{kLastWindow, {}}});
    }
    const auto reopen = [closed] {
        for (int left = closed; left > 0; --left) {
            QProcess::startDetached(QCoreApplication::applicationFilePath());
        }
    };
    notice.add(
        tr("Last time you had %n more window(s) open. Those games are kept too.", nullptr, closed),
        {{tr("Reopen"), reopen}});
}

} // namespace marblewise::app

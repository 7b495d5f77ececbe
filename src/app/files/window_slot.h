#pragma once

#include <QCoreApplication>
#include <QLockFile>

#include <memory>

namespace marblewise::app {

class Notice;

/// Gives each window that is open a number of its own, the lowest that is free, and with it its own
/// autosaves. A start offers to reopen the further windows that have changed a game since.
class WindowSlot {
    Q_DECLARE_TR_FUNCTIONS(WindowSlot)

public:
    static constexpr int kFirst = 1;

    explicit WindowSlot(Notice& notice);

    int number() const { return m_number; }
    /// "zuma" in the first window, "zuma-2" in the second.
    QString nameFor(const QString& name) const;
    void noteChange();

private:
    void offerOtherWindows(Notice& notice) const;

    int m_number = kFirst;
    std::unique_ptr<QLockFile> m_lock;
    bool m_isNoted = false;
};

} // namespace marblewise::app

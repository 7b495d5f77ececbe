#include "app/files/data_errors.h"

#include "storage/files.h"
#include "words/problems.h"

#include <QDir>

namespace marblewise::app {

DataErrors::DataErrors() {
    m_retrying.setInterval(std::chrono::seconds{3});
    connect(&m_retrying, &QTimer::timeout, this, &DataErrors::retry);
}

// A signal or a logout ends the program without asking.
DataErrors::~DataErrors() {
    if (hasUnsaved()) {
        qWarning().noquote() << text();
    }
}

void DataErrors::noteWrite(const QString& path, const std::optional<Problem>& problem,
                           const std::function<void()>& retry) {
    if (problem) {
        m_failedWrites.insert(path, {*problem, retry});
    } else if (m_failedWrites.remove(path) == 0) {
        return;
    }
    hasUnsaved() ? m_retrying.start() : m_retrying.stop();
    Q_EMIT changed();
}

void DataErrors::setAside(const QString& path, const Problem& why) {
    m_unreadFiles.insert(path, {why, QDir::toNativeSeparators(storage::setAside(path))});
    Q_EMIT changed();
}

void DataErrors::add(const QString& path, const Problem& problem) {
    m_unreadFiles.insert(path, {problem});
    Q_EMIT changed();
}

void DataErrors::retry() {
    for (const FailedWrite& write : m_failedWrites.values()) {
        write.retry();
    }
}

void DataErrors::dismiss() {
    m_unreadFiles.clear();
    Q_EMIT changed();
}

QString DataErrors::text() const {
    QStringList lines;
    for (const FailedWrite& write : m_failedWrites) {
        lines += words::describe(write.problem);
    }
    if (hasUnsaved()) {
        lines.prepend(
            tr("Not saved yet. Marblewise keeps trying, in %1.")
                .arg(QDir::toNativeSeparators(QFileInfo{m_failedWrites.firstKey()}.path())));
    }
    for (const auto& [problem, movedTo] : m_unreadFiles) {
        lines += movedTo.isEmpty()
                     ? words::describe(problem)
                     : tr("What was kept from last time could not be read: %1 The file is now %2.")
                           .arg(words::describe(problem), movedTo);
    }
    return lines.join(u'\n');
}

} // namespace marblewise::app

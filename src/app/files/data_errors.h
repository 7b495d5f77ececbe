#pragma once

#include "base/problem.h"

#include <QMap>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace marblewise::app {

/// What is wrong with the files that keep the player's games, stars and preferences. Unlike a
/// notice, an error stays on show until it is mended, or, if nothing can mend it, dismissed.
class DataErrors : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// Quitting now would lose something.
    Q_PROPERTY(bool unsaved READ hasUnsaved NOTIFY changed)

public:
    DataErrors();
    ~DataErrors() override;

    /// Says how a write went. After a failure, `retry` is called every few seconds.
    void noteWrite(const QString& path, const std::optional<Problem>& problem,
                   const std::function<void()>& retry);
    /// Moves a file that cannot be read out of harm's way, and says so.
    void setAside(const QString& path, const Problem& why);
    void add(const QString& path, const Problem& problem);

    Q_INVOKABLE void retry();
    Q_INVOKABLE void dismiss();
    void retranslate() { Q_EMIT changed(); }

    QString text() const;
    bool hasUnsaved() const { return !m_failedWrites.isEmpty(); }
    bool isFailing(const QString& path) const { return m_failedWrites.contains(path); }

Q_SIGNALS:
    void changed();

private:
    struct FailedWrite {
        Problem problem;
        std::function<void()> retry;
    };
    struct UnreadFile {
        Problem problem;
        QString movedTo;
    };

    QMap<QString, FailedWrite> m_failedWrites;
    QMap<QString, UnreadFile> m_unreadFiles;
    QTimer m_retrying;
};

} // namespace marblewise::app

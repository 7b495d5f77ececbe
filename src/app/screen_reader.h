#pragma once

#include <QQuickItem>

namespace marblewise::app {

class ScreenReader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Has news read out although it takes no focus. The item must have the role Notification, and
    /// the text as its accessible name.
    Q_INVOKABLE void announce(QQuickItem* item, const QString& text);

Q_SIGNALS:
    /// Whether or not a screen reader listens.
    void announced(const QString& text);
};

} // namespace marblewise::app

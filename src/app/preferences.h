#pragma once

#include <QObject>
#include <QSize>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// What the user has chosen. Every writable property is kept in QSettings under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(Appearance appearance MEMBER appearance NOTIFY changed)
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    Q_PROPERTY(double speed MEMBER speed NOTIFY changed)
    Q_PROPERTY(int searchSeconds MEMBER searchSeconds NOTIFY changed)
    Q_PROPERTY(QSize windowSize MEMBER windowSize NOTIFY changed)

public:
    enum class Appearance { System, Light, Dark };
    Q_ENUM(Appearance)

    Preferences();

    bool isDark() const;

    // Whoever writes one of these emits changed().
    Appearance appearance = Appearance::System;
    bool reducedMotion = false;
    double speed = 1;
    int searchSeconds = 10;
    QSize windowSize{1180, 740};

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void store() const;
};

} // namespace marblewise::app

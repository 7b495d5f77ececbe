#pragma once

#include "sort/rules.h"

#include <QObject>
#include <QSize>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// What the user has chosen. Every writable property is kept in QSettings under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Preferences)
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(Appearance appearance MEMBER appearance NOTIFY changed)
    /// Such as "es"; empty for the system's.
    Q_PROPERTY(QString language MEMBER language NOTIFY changed)
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    /// Off, it overrides the two below, and hides all else that gives an answer away unasked.
    Q_PROPERTY(bool spoilers MEMBER spoilers NOTIFY changed)
    Q_PROPERTY(bool liveVerdict MEMBER liveVerdict NOTIFY changed)
    Q_PROPERTY(bool moveMap MEMBER moveMap NOTIFY changed)
    Q_PROPERTY(double speed MEMBER speed NOTIFY changed)
    Q_PROPERTY(int searchSeconds MEMBER searchSeconds NOTIFY changed)
    Q_PROPERTY(bool showsSort MEMBER showsSort NOTIFY changed)
    Q_PROPERTY(int sortRule MEMBER sortRule NOTIFY changed)
    /// 0 leaves it to the board.
    Q_PROPERTY(int tubesPerRow MEMBER tubesPerRow NOTIFY changed)
    Q_PROPERTY(QSize windowSize MEMBER windowSize NOTIFY changed)
    /// The numbers are those of the enums in picture/.
    Q_PROPERTY(int exportKind MEMBER exportKind NOTIFY changed)
    Q_PROPERTY(int exportFormat MEMBER exportFormat NOTIFY changed)
    Q_PROPERTY(int exportGround MEMBER exportGround NOTIFY changed)
    Q_PROPERTY(int exportPaper MEMBER exportPaper NOTIFY changed)
    Q_PROPERTY(double exportScale MEMBER exportScale NOTIFY changed)
    Q_PROPERTY(QString exportTitle MEMBER exportTitle NOTIFY changed)

public:
    enum class Appearance { System, Light, Dark };
    Q_ENUM(Appearance)

    Preferences();

    bool isDark() const;
    sort::Rule rule() const;

    // Whoever writes one of these emits changed().
    Appearance appearance = Appearance::System;
    QString language;
    bool reducedMotion = false;
    bool spoilers = true;
    bool liveVerdict = true;
    bool moveMap = false;
    double speed = 1;
    int searchSeconds = 10;
    bool showsSort = false;
    int sortRule = 0;
    int tubesPerRow = 0;
    QSize windowSize{1180, 740};
    int exportKind = 0;
    int exportFormat = 0;
    int exportGround = 0;
    int exportPaper = 0;
    double exportScale = 1;
    QString exportTitle;

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void store() const;
};

} // namespace marblewise::app

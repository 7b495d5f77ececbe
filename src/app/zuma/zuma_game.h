#pragma once

#include "app/play/game.h"
#include "app/zuma/zuma_editor.h"

namespace marblewise::app {

class ZumaGame : public marblewise::app::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(marblewise::app::ZumaEditor* zumaEditor READ editor CONSTANT)
    /// Which published shortcuts would miss the answer of the opening; empty until asked.
    Q_PROPERTY(QString shortcuts READ shortcuts NOTIFY shortcutsChanged)
    /// The symbols of a hand that is so large that it lies in stacks, each once. Or else empty.
    Q_PROPERTY(QString stacks READ stacks NOTIFY roomChanged)
    /// How many balls the row and the hand are laid out for, so that they keep their size in play.
    Q_PROPERTY(int rowRoom READ rowRoom NOTIFY roomChanged)
    Q_PROPERTY(int handRoom READ handRoom NOTIFY roomChanged)

public:
    explicit ZumaGame(Notice& notice);

    /// Plays a ball of the hand.
    Q_INVOKABLE bool insert(int piece, int gap);
    /// Asks the coach about each gap for a ball of the hand.
    Q_INVOKABLE void survey(int piece);
    Q_INVOKABLE void tryShortcuts();
    /// The first ball of the row that has just come or is about to vanish, or -1.
    Q_INVOKABLE int busySlot();

    QString shortcuts() const { return m_shortcuts; }
    QString stacks() const;
    int rowRoom() const;
    int handRoom() const;
    ZumaEditor* editor() override { return &m_editor; }

Q_SIGNALS:
    void shortcutsChanged();
    void roomChanged();

private:
    void setShortcuts(const QString& text);

    QString m_shortcuts;
    Job m_tryingShortcuts{Job::Queue::Awaited, [this](const QString& why) { setShortcuts(why); }};
    ZumaEditor m_editor{*board(), *timeline()};
};

} // namespace marblewise::app

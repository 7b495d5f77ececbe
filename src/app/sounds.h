#pragma once

#include "app/preferences.h"

#include <QQmlEngine>

namespace marblewise::app {

/// Plays resources/sounds/NAME.wav. Qt Multimedia is loaded by the first sound that is not muted.
/// Without it, or without an audio device, nothing is played and nothing is said.
class Sounds : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")

public:
    /// The owner's engine loads the player.
    Sounds(const QObject& owner, const Preferences& preferences)
        : m_owner{owner}, m_preferences{preferences} {}

    Q_INVOKABLE void play(const QString& name);

Q_SIGNALS:
    void played(const QString& name);

private:
    const QObject& m_owner;
    const Preferences& m_preferences;
    bool m_hasTriedToLoad = false;
    std::unique_ptr<QObject> m_player;
};

} // namespace marblewise::app

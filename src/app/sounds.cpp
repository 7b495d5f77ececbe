#include "app/sounds.h"

#include <QQmlComponent>

namespace marblewise::app {

void Sounds::play(const QString& name) {
    const double volume = m_preferences.loudness();
    QQmlEngine* engine = qmlEngine(&m_owner);
    if (volume == 0 || engine == nullptr) {
        return;
    }
    if (!std::exchange(m_hasTriedToLoad, true)) {
        QQmlComponent player{engine, QUrl{"qrc:/sounds/Player.qml"}};
        m_player.reset(player.isReady() ? player.create() : nullptr);
    }
    if (m_player) {
        QMetaObject::invokeMethod(m_player.get(), "play", Q_ARG(QString, name),
                                  Q_ARG(double, volume));
    }
    Q_EMIT played(name);
}

} // namespace marblewise::app

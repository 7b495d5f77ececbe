#include "app/workspace.h"

#include "words/language.h"

#include <QQmlEngine>

namespace marblewise::app {

Workspace::Workspace(QObject* parent) : QObject{parent} {
    connect(&m_preferences, &Preferences::paceChanged, this, &Workspace::applyPace);
    connect(&m_preferences, &Preferences::languageChanged, this, &Workspace::applyLanguage);
    applyPace();
    QCoreApplication::instance()->installEventFilter(&m_opener);
    connect(&m_opener, &Opener::fileOpened, &m_saver, &Saver::remember);
    connect(&m_games, &Games::switched, this, [this] {
        m_notice.dismiss();
        m_preferences.setShownGame(game()->kind());
        Q_EMIT gameChanged();
    });
    for (Game* game : games()) {
        m_autosaves.emplace_back(*game, m_dataErrors, m_slot);
    }
}

void Workspace::applyLanguage() {
    words::installLanguage(m_preferences.language());
    if (QQmlEngine* engine = qmlEngine(this)) {
        engine->retranslate();
    }
    for (Game* game : games()) {
        game->timeline()->retranslate();
    }
    m_dataErrors.retranslate();
    m_list.retranslate();
    m_levels.reload();
}

void Workspace::applyPace() {
    for (Game* game : games()) {
        game->timeline()->setSpeed(m_preferences.speed());
        game->solver()->setTimeBudget(m_preferences.searchTime());
    }
}

} // namespace marblewise::app

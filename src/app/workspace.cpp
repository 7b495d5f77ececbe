#include "app/workspace.h"

#include "words/problems.h"

namespace marblewise::app {

Workspace::Workspace(QObject* parent) : QObject{parent} {
    connect(&m_preferences, &Preferences::changed, this, &Workspace::applyPreferences);
    applyPreferences();
}

void Workspace::openText(const QString& text) {
    const auto opening = puzzle::parsePosition(text.trimmed().toStdString());
    if (opening) {
        m_zuma.load(puzzle::History{{*opening}});
    } else {
        m_notice.show(Notice::Kind::Error, words::describe(opening.error()));
    }
}

void Workspace::setGame(Game* game) {
    if (game != nullptr && game != m_game) {
        m_game->timeline()->takeOver();
        m_game = game;
        m_notice.dismiss();
        Q_EMIT gameChanged();
    }
}

void Workspace::applyPreferences() {
    m_zuma.timeline()->setSpeed(m_preferences.speed);
    m_zuma.solver()->setTimeBudget(std::chrono::seconds{std::max(m_preferences.searchSeconds, 1)});
}

} // namespace marblewise::app

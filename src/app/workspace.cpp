#include "app/workspace.h"

namespace marblewise::app {

Workspace::Workspace(QObject* parent) : QObject{parent} {
    connect(&m_preferences, &Preferences::changed, this, &Workspace::applyPreferences);
    applyPreferences();
    connect(&m_list, &PuzzleList::chosen, &m_opener, &Opener::present);
    connect(&m_sort, &SortGame::levelChanged, this, [this] {
        if (std::exchange(m_preferences.sortRule, m_sort.rule()) != m_sort.rule()) {
            Q_EMIT m_preferences.changed();
        }
    });
}

Game& Workspace::open(puzzle::History history) {
    switchTo(puzzle::gameOf(history.position())).load(std::move(history));
    return *m_game;
}

Game& Workspace::switchTo(puzzle::Game game) {
    setGame(games()[static_cast<std::size_t>(game)]);
    return *m_game;
}

void Workspace::setGame(Game* game) {
    if (game != nullptr && game != m_game) {
        m_game->timeline()->takeOver();
        m_game = game;
        m_notice.dismiss();
        m_preferences.showsSort = game == &m_sort;
        Q_EMIT m_preferences.changed();
        Q_EMIT gameChanged();
    }
}

void Workspace::applyPreferences() {
    for (Game* game : games()) {
        game->timeline()->setSpeed(m_preferences.speed);
        game->solver()->setTimeBudget(
            std::chrono::seconds{std::max(m_preferences.searchSeconds, 1)});
    }
}

} // namespace marblewise::app

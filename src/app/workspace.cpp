#include "app/workspace.h"

#include "words/language.h"

#include <QQmlEngine>

namespace marblewise::app {

Workspace::Workspace(QObject* parent) : QObject{parent} {
    connect(&m_preferences, &Preferences::changed, this, &Workspace::applyPreferences);
    applyPreferences();
    connect(&m_screenshot, &ScreenshotReview::boxDrawn, &m_opener, &Opener::openImage);
    connect(&m_list, &PuzzleList::chosen, &m_opener, &Opener::present);
    connect(&m_sort, &SortGame::levelChanged, this, [this] {
        if (std::exchange(m_preferences.sortRule, m_sort.rule()) != m_sort.rule()) {
            Q_EMIT m_preferences.changed();
        }
    });
}

Game& Workspace::open(puzzle::History history) {
    // The number of tubes in a row was chosen for a level of another size.
    const auto* level = std::get_if<sort::Position>(&history.position());
    if (level != nullptr && level->tubeCount() != m_sort.capacities().size()) {
        m_preferences.tubesPerRow = 0;
        Q_EMIT m_preferences.changed();
    }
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

void Workspace::applyLanguage() {
    words::installLanguage(m_language);
    if (QQmlEngine* engine = qmlEngine(this)) {
        engine->retranslate();
    }
    for (Game* game : games()) {
        game->retranslate();
    }
    m_list.retranslate();
    m_levels.reload();
}

void Workspace::applyPreferences() {
    if (std::exchange(m_language, m_preferences.language) != m_preferences.language) {
        applyLanguage();
    }
    for (Game* game : games()) {
        game->timeline()->setSpeed(m_preferences.speed);
        game->solver()->setTimeBudget(
            std::chrono::seconds{std::max(m_preferences.searchSeconds, 1)});
    }
}

} // namespace marblewise::app

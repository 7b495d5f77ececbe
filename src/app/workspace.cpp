#include "app/workspace.h"

#include "words/language.h"

#include <QQmlEngine>

namespace marblewise::app {

Workspace::Workspace(QObject* parent) : QObject{parent} {
    connect(&m_preferences, &Preferences::paceChanged, this, &Workspace::applyPace);
    connect(&m_preferences, &Preferences::languageChanged, this, &Workspace::applyLanguage);
    connect(&m_preferences, &Preferences::notSaved, this, m_notice.showingErrors());
    applyPace();
    connect(&m_screenshot, &ScreenshotReview::boxDrawn, &m_opener, &Opener::openImage);
    connect(&m_list, &PuzzleList::chosen, &m_opener, &Opener::present);
    connect(&m_sort, &SortGame::levelChanged, this,
            [this] { m_preferences.setRule(static_cast<sort::Rule>(m_sort.rule())); });
}

Game& Workspace::open(puzzle::History history) {
    // The number of tubes in a row was chosen for a level of another size.
    const auto* level = std::get_if<sort::Position>(&history.position());
    if (level != nullptr && level->tubeCount() != m_sort.capacities().size()) {
        m_preferences.setTubesPerRow(0);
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
        m_preferences.setShowsSort(game == &m_sort);
        Q_EMIT gameChanged();
    }
}

void Workspace::applyLanguage() {
    words::installLanguage(m_preferences.language());
    if (QQmlEngine* engine = qmlEngine(this)) {
        engine->retranslate();
    }
    for (Game* game : games()) {
        game->retranslate();
    }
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

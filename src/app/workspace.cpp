#include "app/workspace.h"

#include "sort/notation.h"
#include "words/problems.h"

namespace marblewise::app {

Workspace::Workspace(QObject* parent) : QObject{parent} {
    connect(&m_preferences, &Preferences::changed, this, &Workspace::applyPreferences);
    applyPreferences();
    connect(&m_sort, &SortGame::levelChanged, this, [this] {
        if (std::exchange(m_preferences.sortRule, m_sort.rule()) != m_sort.rule()) {
            Q_EMIT m_preferences.changed();
        }
    });
}

void Workspace::openText(const QString& text) {
    const std::string notation = text.trimmed().toStdString();
    const auto opening = puzzle::parsePosition(notation);
    if (opening) {
        switchTo(puzzle::gameOf(*opening)).load(puzzle::History{{*opening}});
    } else if (const auto draft = sort::parseDraft(
                   notation.substr(std::min(notation.size(), sort::kPrefix.size())))) {
        switchTo(puzzle::Game::Sort).editor()->mend({*draft});
    } else {
        m_notice.show(Notice::Kind::Error, words::describe(opening.error()));
    }
}

Game& Workspace::switchTo(puzzle::Game game) {
    setGame(game == puzzle::Game::Zuma ? static_cast<Game*>(&m_zuma) : &m_sort);
    return *m_game;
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
    for (Game* game : std::initializer_list<Game*>{&m_zuma, &m_sort}) {
        game->timeline()->setSpeed(m_preferences.speed);
        game->solver()->setTimeBudget(
            std::chrono::seconds{std::max(m_preferences.searchSeconds, 1)});
    }
}

} // namespace marblewise::app

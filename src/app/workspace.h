#pragma once

#include "app/exporter.h"
#include "app/preferences.h"
#include "app/sort_game.h"
#include "app/zuma_game.h"

namespace marblewise::app {

/// Everything that the window shows, and QML's one way in.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(marblewise::app::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(marblewise::app::Notice* notice READ notice CONSTANT)
    Q_PROPERTY(marblewise::app::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(marblewise::app::ZumaGame* zuma READ zuma CONSTANT)
    Q_PROPERTY(marblewise::app::SortGame* sort READ sort CONSTANT)
    Q_PROPERTY(marblewise::app::Game* game READ game WRITE setGame NOTIFY gameChanged)

public:
    explicit Workspace(QObject* parent = nullptr);

    /// Bad text gets a notice, and the puzzle on screen stays.
    Q_INVOKABLE void openText(const QString& text);

    Preferences* preferences() { return &m_preferences; }
    Notice* notice() { return &m_notice; }
    Exporter* exporter() { return &m_exporter; }
    ZumaGame* zuma() { return &m_zuma; }
    SortGame* sort() { return &m_sort; }
    Game* game() const { return m_game; }
    void setGame(Game* game);

Q_SIGNALS:
    void gameChanged();

private:
    Game& switchTo(puzzle::Game game);
    void applyPreferences();

    Preferences m_preferences;
    Notice m_notice;
    ZumaGame m_zuma{m_notice};
    SortGame m_sort{m_notice, m_preferences.rule()};
    Exporter m_exporter{m_notice, m_preferences};
    Game* m_game = &m_zuma;
};

} // namespace marblewise::app

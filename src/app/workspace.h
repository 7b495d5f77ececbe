#pragma once

#include "app/files/autosave.h"
#include "app/files/exporter.h"
#include "app/files/opener.h"
#include "app/files/puzzle_list.h"
#include "app/files/saver.h"
#include "app/phone/phone_link.h"
#include "app/play/levels.h"
#include "app/play/new_puzzle_model.h"
#include "app/preferences.h"
#include "app/sort/screenshot_review.h"
#include "app/sort/sort_game.h"
#include "app/sounds.h"
#include "app/study/judging.h"
#include "app/study/study.h"
#include "app/study/test_files.h"
#include "app/zuma/zuma_game.h"

#include <list>

namespace marblewise::app {

/// Everything that the window shows, and QML's one way in.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(marblewise::app::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(marblewise::app::Notice* notice READ notice CONSTANT)
    Q_PROPERTY(marblewise::app::Sounds* sounds READ sounds CONSTANT)
    Q_PROPERTY(marblewise::app::Opener* opener READ opener CONSTANT)
    Q_PROPERTY(marblewise::app::Saver* saver READ saver CONSTANT)
    Q_PROPERTY(marblewise::app::PuzzleList* list READ list CONSTANT)
    Q_PROPERTY(marblewise::app::DataErrors* dataErrors READ dataErrors CONSTANT)
    Q_PROPERTY(marblewise::app::Levels* levels READ levels CONSTANT)
    Q_PROPERTY(marblewise::app::NewPuzzleModel* newPuzzle READ newPuzzle CONSTANT)
    Q_PROPERTY(marblewise::app::ScreenshotReview* screenshot READ screenshot CONSTANT)
    Q_PROPERTY(marblewise::app::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(marblewise::app::PhoneLink* phone READ phone CONSTANT)
    Q_PROPERTY(marblewise::app::Study* study READ study CONSTANT)
    Q_PROPERTY(marblewise::app::Judging* judging READ judging CONSTANT)
    Q_PROPERTY(marblewise::app::TestFiles* testFiles READ testFiles CONSTANT)
    Q_PROPERTY(marblewise::app::ZumaGame* zuma READ zuma CONSTANT)
    Q_PROPERTY(marblewise::app::SortGame* sort READ sort CONSTANT)
    Q_PROPERTY(marblewise::app::Game* game READ game WRITE setGame NOTIFY gameChanged)

public:
    explicit Workspace(QObject* parent = nullptr);

    Preferences* preferences() { return &m_preferences; }
    Notice* notice() { return &m_notice; }
    Sounds* sounds() { return &m_sounds; }
    Opener* opener() { return &m_opener; }
    Saver* saver() { return &m_saver; }
    PuzzleList* list() { return &m_list; }
    DataErrors* dataErrors() { return &m_dataErrors; }
    Levels* levels() { return &m_levels; }
    NewPuzzleModel* newPuzzle() { return &m_newPuzzle; }
    ScreenshotReview* screenshot() { return &m_screenshot; }
    Exporter* exporter() { return &m_exporter; }
    PhoneLink* phone() { return &m_phone; }
    Study* study() { return &m_study; }
    Judging* judging() { return &m_judging; }
    TestFiles* testFiles() { return &m_testFiles; }
    ZumaGame* zuma() { return &m_zuma; }
    SortGame* sort() { return &m_sort; }
    const Games::All& games() const { return m_games.all(); }
    Game* game() const { return &m_games.shown(); }
    void setGame(Game* game) {
        m_opener.text()->close();
        m_games.show(game->kind());
    }

Q_SIGNALS:
    void gameChanged();

private:
    void applyPace();
    void applyLanguage();

    DataErrors m_dataErrors;
    Preferences m_preferences{m_dataErrors};
    Notice m_notice;
    Sounds m_sounds{*this, m_preferences};
    ZumaGame m_zuma{m_notice};
    SortGame m_sort{m_notice, m_preferences};
    Exporter m_exporter{m_notice, m_preferences};
    Games m_games{std::to_array<Game*>({&m_zuma, &m_sort}), m_preferences.shownGame()};
    WindowSlot m_slot{m_notice};
    std::list<Autosave> m_autosaves;
    PuzzleList m_list;
    ScreenshotReview m_screenshot{m_sort};
    Opener m_opener{m_games, m_notice, m_preferences, m_list, m_screenshot};
    Saver m_saver{m_games, m_notice};
    Levels m_levels{m_games, m_notice, m_dataErrors};
    Study m_study{m_games, m_list, m_preferences};
    Judging m_judging{m_games};
    TestFiles m_testFiles;
    NewPuzzleModel m_newPuzzle{m_games, m_notice, m_preferences};
    PhoneLink m_phone{m_games, m_sort, m_screenshot, m_opener, m_notice};
};

} // namespace marblewise::app

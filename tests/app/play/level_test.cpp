#include "storage/files.h"
#include "storage/settings.h"
#include "support/profile.h"

#include <QDir>
#include <QLockFile>

#include <csignal>
#include <sys/resource.h>

using namespace marblewise;
using namespace marblewise::app;
using storage::dataFile;
using Code = Problem::Code;

namespace {

void play(Workspace& workspace, Levels::Series series, const QString& name) {
    workspace.levels()->playSeries(series);
    QTRY_VERIFY_WITH_TIMEOUT(workspace.levels()->currentName().startsWith(name), 60'000);
}

void winAtPar(Game& game) {
    for (const puzzle::Move& move : puzzle::solve(game.history().position()).moves) {
        game.timeline()->play(move);
    }
}

void winFirstLevel(Workspace& workspace) {
    workspace.levels()->play(0);
    workspace.zuma()->insert(workspace.zuma()->board()->pieceAt(1, 0), 0);
}

/// As on a full disk, no file can grow while it lives.
auto withNoRoom() {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit none{0, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &none);
    return qScopeGuard([usual] { setrlimit(RLIMIT_FSIZE, &usual); });
}

/// The files that 1.0.0 left in a profile.
void restore(const QString& profile) {
    for (const QFileInfo& file :
         QDir{MARBLEWISE_TEST_DATA "/saves/" + profile}.entryInfoList(QDir::Files)) {
        QVERIFY(QFile::copy(file.filePath(), dataFile(file.fileName())));
    }
}

} // namespace

/// A level's context goes wherever the level does, and no win is lost.
class LevelTest : public QObject {
    Q_OBJECT

    std::optional<tests::FreshProfile> m_profile;

private Q_SLOTS:
    void init() { m_profile.emplace(); }

    void aDailyPuzzleThatUndoBringsBackStillCounts() {
        Workspace workspace;
        play(workspace, Levels::Series::Daily, "Daily");
        play(workspace, Levels::Series::Endless, "Endless");
        workspace.game()->undo();
        winAtPar(*workspace.game());
        QCOMPARE(workspace.levels()->starsToday(), 3);
        QCOMPARE(workspace.levels()->statistics().streak, 1);
    }

    void aWinAfterTheSolutionIsSolvedButEarnsNoStars() {
        {
            Workspace workspace;
            play(workspace, Levels::Series::Daily, "Daily");
            Game& game = *workspace.game();
            game.solve();
            QTRY_VERIFY(game.timeline()->showsSolution());
            game.timeline()->seek(game.timeline()->length());
            QVERIFY(!workspace.levels()->isSolvedToday());
            workspace.levels()->playSeries(Levels::Series::Daily);
            QTRY_COMPARE_WITH_TIMEOUT(game.task(), Game::Task::Play, 60'000);
        }
        Workspace workspace;
        Levels& levels = *workspace.levels();
        winAtPar(*workspace.game());
        QVERIFY(levels.isWonWithHelp() && levels.isSolvedToday());
        QVERIFY(levels.dailyResult().contains("with help"));
        QCOMPARE(levels.starsToday(), 0);
        QCOMPARE(levels.statistics().solved, 1);
        QCOMPARE(levels.streak(), 1);

        levels.play(0);
        play(workspace, Levels::Series::Daily, "Daily");
        QVERIFY(workspace.game()->level().context.isHelped);
        winFirstLevel(workspace);
        play(workspace, Levels::Series::Daily, "Daily");
        winAtPar(*workspace.game());
        QVERIFY(levels.dailyResult().contains("★★★") && !levels.dailyResult().contains('@'));
        QCOMPARE(levels.statistics().solved, 2);
        workspace.game()->timeline()->seek(0);
        workspace.game()->coach()->giveHint();
        winAtPar(*workspace.game());
        QCOMPARE(levels.starsToday(), 3);
    }

    void aMysteryShowsItsBallsUnderAnyRule() {
        for (int rule = 0; rule <= static_cast<int>(sort::Rule::Drain); ++rule) {
            const tests::FreshProfile profile;
            Workspace workspace;
            workspace.setGame(workspace.sort());
            play(workspace, Levels::Series::Mystery, "Mystery");
            workspace.sort()->setRule(rule);
            QVERIFY(workspace.sort()->move(0, 4));
            QCOMPARE(workspace.sort()->question()->tube(), -1);
        }
    }

    void aMysteryKeepsItsAnswerThroughUndoSaveAndASecondWindow() {
        const QString path = m_profile->filePath("mystery.marblewise");
        Workspace first;
        first.setGame(first.sort());
        play(first, Levels::Series::Mystery, "Mystery 1");
        first.saver()->saveTo(path);
        play(first, Levels::Series::Endless, "Endless");
        Workspace second;
        second.opener()->openFile(path);
        QTRY_COMPARE(second.levels()->currentName(), "Mystery 1");
        first.game()->undo();
        for (Workspace* window : {&first, &second}) {
            QVERIFY(window->sort()->move(0, 4));
            QCOMPARE(window->sort()->question()->tube(), -1);
        }
    }

    void aDoubtFollowsTheLanguage() {
        Workspace workspace;
        tests::openWithDoubts(workspace, "1\nAABBA");
        QVERIFY(workspace.game()->doubts().contains("no hand"));
        workspace.preferences()->setProperty("language", "es");
        QVERIFY(workspace.game()->doubts().contains("mano"));
    }

    void aDoubtGoesOnlyWhenItIsAnswered() {
        Workspace workspace;
        SortGame& game = *workspace.sort();
        game.mend({*puzzle::parsePosition("sort:ball:2:RG,GR,BB,YY,-")},
                  {.doubts = {{{Code::TubesLookCurtained, {"3, 4"}}, {Code::TubesMayBeMissed}}}});
        game.editor()->paint("G", 0, 0);
        game.editor()->paint("R", 0, 1);
        QVERIFY(game.editor()->finish());
        game.setRule(static_cast<int>(sort::Rule::Pour));
        QVERIFY(game.doubts().contains("curtains: 3, 4."));
        game.editor()->begin();
        for (const int tube : {2, 3}) {
            QVERIFY(game.doubts().contains(tube == 2 ? "curtains: 3, 4." : "curtains: 4."));
            game.editor()->moveCursor(tube, 0);
            game.editor()->toggleMark("until.R");
        }
        QCOMPARE(game.context().doubts.reasons, std::vector<Problem>{{Code::TubesMayBeMissed}});
        game.editor()->undo();
        QVERIFY(game.doubts().contains("curtains: 4."));
        game.acceptReading();
        QCOMPARE(game.doubts(), "");
    }

    void anotherRuleMakesItAnotherLevelAndSaysSo() {
        Workspace workspace;
        workspace.setGame(workspace.sort());
        workspace.levels()->play(1);
        workspace.sort()->setRule(static_cast<int>(sort::Rule::Pour));
        QCOMPARE(workspace.notice()->text(),
                 "This is no longer “2. Elbow Room”, and earns no stars.");
        workspace.notice()->take(0);
        QCOMPARE(workspace.levels()->current(), 1);
    }

    void theMysteryAndTheDoubtOfTheLastReleaseOpenWhole() {
        restore("profile-mystery");
        for (const int tube : {1, 2}) {
            Workspace workspace;
            QCOMPARE(workspace.levels()->currentName(), "Mystery 1");
            QCOMPARE(workspace.levels()->currentPar(), 11);
            QVERIFY(workspace.sort()->move(tube, 4));
            QCOMPARE(workspace.sort()->question()->tube(), -1);
            QCOMPARE(workspace.zuma()->doubts().contains("no hand"), tube == 1);
            QCOMPARE(workspace.zuma()->doubtedLine(), tube == 1 ? "Line 2: AABBA" : "");
            workspace.zuma()->acceptReading();
        }
    }

    void theDraftAndRowsOfTheLastReleaseOpenWhole() {
        restore("profile-phone");
        Workspace workspace;
        SortGame& game = *workspace.sort();
        for (const bool isEditing : {true, false}) {
            QCOMPARE(game.editor()->isActive(), isEditing);
            QCOMPARE(game.rows(), (QList{1, 3}));
            QVERIFY(game.doubts().contains("lockedTubes") && game.context().isOnPhone);
            game.editor()->cancel();
        }
        QCOMPARE(game.history().cursor(), 1);
    }

    void aWinOnAFullDiskIsShownAndSavedOnceThereIsRoom() {
        Workspace workspace;
        {
            const auto full = withNoRoom();
            winFirstLevel(workspace);
            workspace.levels()->play(1);
        }
        QVERIFY(workspace.dataErrors()->hasUnsaved());
        QVERIFY(workspace.dataErrors()->text().contains("progress.json"));
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.dataErrors()->hasUnsaved(), 60'000);
        QCOMPARE(storage::loadProgress(dataFile("progress.json"))->at("zuma-01"), 1);
    }

    void aNewerProgressFileStaysAndNewStarsAreKeptBesideIt() {
        const std::string newer = R"({"format": "marblewise-progress", "version": 99})";
        QVERIFY(!storage::writeAtomically(dataFile("progress.json"), newer));
        {
            Workspace workspace;
            winFirstLevel(workspace);
            QVERIFY(workspace.dataErrors()->text().contains("left as it is"));
            QVERIFY(!workspace.dataErrors()->hasUnsaved());
        }
        QCOMPARE(*storage::readFile(dataFile("progress.json"), 99), newer);
        QCOMPARE(Workspace{}.levels()->totalStars(), 3);
    }

    void starsWonInOneWindowShowInTheOther() {
        Workspace first;
        Workspace second;
        winFirstLevel(first);
        QTRY_COMPARE(second.levels()->totalStars(), 3);
    }

    void aLockThatNoWindowHoldsIsFreed() {
        for (const char* content : {"", "1\nmarblewise\nanother-host\nmachine\nboot\n"}) {
            QVERIFY(!storage::writeAtomically(dataFile("window-1.lock"), content));
            Notice notice;
            const WindowSlot first{notice};
            QCOMPARE(first.number(), 1);
            QCOMPARE(WindowSlot{notice}.number(), 2);
        }
    }
};

QTEST_MAIN(LevelTest)
#include "level_test.moc"

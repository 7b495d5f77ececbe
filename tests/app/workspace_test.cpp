#include "app/workspace.h"
#include "open/open.h"
#include "storage/files.h"
#include "storage/settings.h"
#include "support/profile.h"

#include <QDir>
#include <QFile>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise;
using namespace marblewise::app;
using storage::dataFile;
using tests::openAndWait;

namespace {

std::string shown(Workspace& workspace) {
    return puzzle::notationOf(workspace.game()->history().position());
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

    std::optional<tests::FreshProfile> m_home;

private Q_SLOTS:
    void releasedProgressKeepsItsStarsBesideTheStreak() {
        QDir{}.mkpath(dataFile({}));
        QVERIFY(
            QFile::copy(MARBLEWISE_TEST_DATA "/saves/progress-v1.json", dataFile("progress.json")));
        DataErrors errors;
        const QDate today{2026, 3, 2};
        for (const int daysAgo : {9, 8, 7, 2, 1}) {
            Record{errors}.add({.id = Record::idOf(puzzle::Game::Zuma, puzzle::Series::Daily,
                                                   static_cast<int>(today.toJulianDay()) - daysAgo),
                                .par = 4},
                               9, false);
        }
        const Statistics all = Record{errors}.statistics(today);
        QCOMPARE((QList{all.solved, all.atPar, all.stars, all.streak, all.longestStreak}),
                 (QList{8, 2, 13, 2, 3}));
        QCOMPARE(Record{errors}.statistics(today.addDays(1)).streak, 0);
    }

    void aMysteryIsStillKnownAfterARestart() {
        {
            Workspace first;
            first.setGame(first.sort());
            first.levels()->playSeries(Levels::Series::Mystery);
            QTRY_COMPARE(first.levels()->currentName(), "Mystery 1");
        }
        Workspace second;
        QVERIFY(second.sort()->move(0, 3));
        QCOMPARE(second.sort()->question()->tube(), -1);
    }

    void init() { m_home.emplace(); }

    void comesBackAsItWasLeftEvenWithoutClosing() {
        Workspace killed;
        openAndWait(killed, "sort:ball:2:RG,GR,-");
        QVERIFY(killed.sort()->move(0, 2));
        QTRY_VERIFY(open::from({dataFile("sort.marblewise")}).savedGame == killed.sort()->level());
        Workspace next;
        QCOMPARE(shown(next), "sort:ball:2:R,GR,G");
    }

    void aDoubtOutlastsARestartAndAnotherWindowUntilItIsAccepted() {
        {
            Workspace first;
            Workspace second;
            tests::openWithDoubts(first, "1\nAABBA");
            tests::openWithDoubts(second, "1\nBBABB");
        }
        {
            Workspace next;
            QCOMPARE(shown(next), "zuma:AABBA/*");
            QVERIFY(next.game()->doubts().contains("no hand"));
            next.game()->acceptReading();
        }
        QVERIFY(Workspace{}.game()->doubts().isEmpty());
    }

    void anUnfinishedLevelComesBack() {
        {
            Workspace first;
            SortEditor& editor = *first.sort()->editor();
            editor.begin();
            editor.clear();
            editor.enter("N");
        }
        Workspace next;
        QVERIFY(next.sort()->editor()->isActive());
        QCOMPARE(next.sort()->board()->symbolOf(next.sort()->board()->pieceAt(0, 0)), "N");
        QCOMPARE(next.sort()->board()->nameOf("N"), "brown");
    }

    void typingGoesOnWhereItStopped() {
        const auto type = [](Workspace& workspace, const QString& symbols) {
            for (const QChar symbol : symbols) {
                workspace.sort()->editor()->enter(symbol);
            }
        };
        {
            Workspace first;
            first.sort()->editor()->begin();
            first.sort()->editor()->setTubeCount(11);
            first.sort()->editor()->clear();
            type(first, "RGBYRGBYBBGRRY");
            first.zuma()->editor()->type("RR#", "B");
        }
        Workspace next;
        type(next, "GY");
        QCOMPARE(puzzle::notationOf(next.sort()->editor()->level()),
                 "sort:ball:4:RGBY,RGBY,BBGR,RYGY,-,-,-,-,-,-,-");
        QCOMPARE(next.sort()->editor()->spareTubes(), 2);
        QCOMPARE(next.zuma()->editor()->rowText(), "RR#");
    }

    void theSettingsAndDraftOfTheFirstReleaseAreTakenOver() {
        QVERIFY(QDir{m_home->path()}.mkdir("marblewise"));
        QVERIFY(QFile::copy(MARBLEWISE_TEST_DATA "/saves/settings-v1.conf",
                            m_home->filePath("marblewise/marblewise.conf")));
        for (const char* symbol : {"G", "Y"}) {
            Workspace workspace;
            QCOMPARE(workspace.game(), workspace.sort());
            QCOMPARE(workspace.preferences()->property("windowWidth"), 1000);
            QCOMPARE(workspace.preferences()->property("spoilers"), false);
            QCOMPARE(workspace.sort()->board()->nameOf("N"), "brown");
            workspace.sort()->editor()->enter(symbol);
        }
        {
            Workspace workspace;
            QCOMPARE(puzzle::notationOf(workspace.sort()->editor()->level()),
                     "sort:ball:4:RGBY,NNGY,-,-,-,-");
            workspace.sort()->editor()->cancel();
        }
        QVERIFY(!Workspace{}.sort()->editor()->isActive());
    }

    void damagedPreferencesAreKept() {
        QDir{}.mkpath(QFileInfo{storage::settingsFile()}.path());
        QVERIFY(!storage::writeAtomically(storage::settingsFile(), "{\"spe"));
        DataErrors errors;
        Preferences{errors}.setProperty("volume", 5);
        QCOMPARE(Preferences{errors}.property("volume"), 5);
        QCOMPARE(*storage::readFile(storage::settingsFile() + ".unread", 99), "{\"spe");
    }

    void theGamesOfTwoWindowsBothSurvive() {
        {
            Workspace first;
            Workspace second;
            openAndWait(first, "zuma:RR/R");
            openAndWait(second, "zuma:GG/G");
        }
        {
            Workspace first;
            QCOMPARE(shown(first), "zuma:RR/R");
            QCOMPARE(first.notice()->offers(), QStringList{"Reopen"});
            Workspace second;
            QCOMPARE(shown(second), "zuma:GG/G");
        }
        QCOMPARE(Workspace{}.notice()->text(), "");
    }

    void anEmptyListOfUrlsLeavesTheGame() {
        Workspace workspace;
        QMimeData data;
        data.setData("text/uri-list", {});
        workspace.opener()->openData(&data);
        QTRY_VERIFY(workspace.notice()->text().contains("holds no puzzle"));
        QCOMPARE(shown(workspace), "zuma:WWRRBBWW/WRBRW");
    }

    void aPastedMoveMaySplitARunOnlyIfTheGameDid() {
        Workspace workspace;
        openAndWait(workspace, "sort:pour:3:RBB,BRR,-");
        openAndWait(workspace, "1-3x1");
        QVERIFY(workspace.notice()->text().contains("2 balls leave tube 1 together"));
        QCOMPARE(workspace.game()->history().length(), 0);

        openAndWait(workspace, "sort:pour:3:??A,??B,??A,-,-");
        QVERIFY(workspace.sort()->move(0, 3));
        workspace.sort()->question()->choose("A");
        openAndWait(workspace, "1-4x1");
        QVERIFY(workspace.notice()->text().startsWith("Replaying 1 move"));
    }

    void theNewPuzzleDialogOffersOnlySizesInRange() {
        Workspace workspace;
        NewPuzzleModel& newPuzzle = *workspace.newPuzzle();
        std::stop_source stopped;
        stopped.request_stop();
        for (Game* game : workspace.games()) {
            workspace.setGame(game);
            for (int asked = 0; asked < 5 * 5 * 5; ++asked) {
                const std::array numbers{0, 2, 3, 9, 100};
                newPuzzle.resize(numbers[asked % 5], numbers[asked / 5 % 5], numbers[asked / 25]);
                const auto made = puzzle::generate({.game = game->kind(),
                                                    .size = newPuzzle.size().value,
                                                    .colours = newPuzzle.colours().value,
                                                    .spare = newPuzzle.spare().value},
                                                   stopped.get_token());
                QVERIFY(made || made.error().code == Problem::Code::GeneratingStopped);
            }
        }
    }

    void aDamagedAutosaveIsKept() {
        QFile file{dataFile("zuma.marblewise")};
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("{\"format\": \"marble");
        file.close();
        {
            Workspace workspace;
            openAndWait(workspace, "zuma:RR/R");
            QVERIFY(workspace.dataErrors()->text().contains("zuma.marblewise.unread"));
        }
        QFile kept{file.fileName() + ".unread"};
        QVERIFY(kept.open(QIODevice::ReadOnly));
        QCOMPARE(kept.readAll(), "{\"format\": \"marble");
    }

    void pastingOverAnEditCanBeUndone() {
        Workspace workspace;
        workspace.zuma()->editor()->type("RGBY", "W");
        openAndWait(workspace, "zuma:RR/R");
        workspace.zuma()->undo();
        QCOMPARE(workspace.zuma()->editor()->rowText(), "RGBY");
    }

    void changingTheRuleKeepsTheMovesThatStayTheSame() {
        Workspace workspace;
        openAndWait(workspace, "sort:ball:3:RRG,GGR,-,-");
        QVERIFY(workspace.sort()->move(0, 2));
        QVERIFY(workspace.sort()->move(0, 3));
        workspace.sort()->setRule(static_cast<int>(sort::Rule::Pour));
        QCOMPARE(shown(workspace), "sort:pour:3:RR,GGR,G,-");
        workspace.sort()->undo();
        QCOMPARE(shown(workspace), "sort:ball:3:R,GGR,G,R");
    }

    void aListThatThePlayerFollowsIsNeverSwapped() {
        Workspace workspace;
        openAndWait(workspace,
                    "sort:ball:8:EHIBFBCJ,HKLEFHGA,CAKLIBCL,HKDFAGBF,KEGKCCLF,LEIEHBFL,DAILHDCA,"
                    "FIAKJBJD,HIBGDDKE,JGGJCGIF,JELJBIAC,JGAHEKDD,-,-,-");
        Game& game = *workspace.game();
        puzzle::Moves followed;
        connect(game.solver(), &Solver::changed, this, [&] {
            if (followed.empty() && game.timeline()->showsSolution()) {
                followed = game.history().line();
                game.timeline()->stepForward();
            }
        });
        game.solver()->setTimeBudget(std::chrono::minutes{2});
        game.solve();
        QTRY_VERIFY_WITH_TIMEOUT(game.solver()->offeredLength() > 0, 120'000);
        QVERIFY(game.history().line() == followed);
        const int offered = game.solver()->offeredLength();
        game.solver()->acceptOffer();
        QCOMPARE(game.history().length(), offered);
        game.solver()->disconnect(this);
    }
};

QTEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"

#include "app/workspace.h"
#include "open/open.h"
#include "words/language.h"

#include <QFile>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise;
using namespace marblewise::app;

namespace {

void openAndWait(Workspace& workspace, const QString& text) {
    workspace.opener()->openText(text);
    QTRY_VERIFY(!workspace.opener()->isBusy());
}

std::string shown(Workspace& workspace) {
    return puzzle::notationOf(workspace.game()->history().position());
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

private Q_SLOTS:
    void initTestCase() {
        QCoreApplication::setOrganizationName("marblewise");
        words::installLanguage("en");
    }

    void init() {
        m_home.emplace();
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_home->path());
        qputenv("XDG_DATA_HOME", m_home->path().toLocal8Bit());
    }

    void comesBackAsItWasLeftEvenWithoutClosing() {
        Workspace killed;
        openAndWait(killed, "sort:ball:2:RG,GR,-");
        QVERIFY(killed.sort()->move(0, 2));
        QTRY_VERIFY(open::fromFile(dataFile("sort.marblewise")).savedGame ==
                    killed.sort()->history());
        Workspace next;
        QCOMPARE(shown(next), "sort:ball:2:R,GR,G");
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

    void aDamagedAutosaveIsKept() {
        QFile file{dataFile("zuma.marblewise")};
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("{\"format\": \"marble");
        file.close();
        {
            Workspace workspace;
            QCOMPARE(workspace.notice()->kind(), Notice::Kind::Error);
            openAndWait(workspace, "zuma:RR/R");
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
            if (followed.empty() && game.timeline()->hasPath()) {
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

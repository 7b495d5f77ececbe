#include "support/profile.h"

#include <QDir>

using namespace marblewise;
using namespace marblewise::app;
using Page = StudyChoices::Page;

namespace {
constexpr int kPatience = 120'000;
} // namespace

/// The models of the Study dialog, without a window.
class ClassroomTest : public QObject {
    Q_OBJECT

    std::optional<tests::FreshProfile> m_profile;

private Q_SLOTS:
    void init() { m_profile.emplace(); }

    void theStudyListsSolutionsAndPutsOneOnTheBoard() {
        Workspace workspace;
        tests::openAndWait(workspace, "zuma:RRBB/RB");
        Study& study = *workspace.study();
        study.choices()->page = Page::Solutions;
        study.begin();
        QTRY_VERIFY_WITH_TIMEOUT(study.isReady(), kPatience);
        QCOMPARE_GE(study.solutions().size(), 2);
        study.choices()->solution = 1;
        study.putSolutionOnBoard();
        QVERIFY(study.solutions()[1].contains(
            QString::fromStdString(puzzle::notationOf(workspace.game()->history().line()[0]))));
    }

    void theStudyExportsAndNamesAFailure() {
        Workspace workspace;
        Study& study = *workspace.study();
        study.begin();
        for (const QString name : {"missing/chart.svg", "chart.svg"}) {
            QTRY_VERIFY_WITH_TIMEOUT(study.isReady(), kPatience);
            study.saveTo(m_profile->filePath(name));
            QTRY_VERIFY_WITH_TIMEOUT(!study.isBusy(), kPatience);
            QCOMPARE(study.problem().contains("missing"), name.contains('/'));
        }
        QCOMPARE(study.news(), "Exported chart.svg");
        QVERIFY(QFile::exists(m_profile->filePath("chart.svg")));
    }

    void theStudyRefusesHiddenBalls() {
        Workspace workspace;
        tests::openAndWait(workspace, "sort:ball:3:??R,??G,??B,-,-");
        workspace.study()->begin();
        QTRY_VERIFY(workspace.study()->problem().contains("hidden", Qt::CaseInsensitive));
        QVERIFY(!workspace.study()->isReady());
    }

    void judgingShowsAFailureOnTheBoard() {
        Workspace workspace;
        Judging& judging = *workspace.judging();
        judging.add(m_profile->filePath("none.py"));
        QVERIFY(judging.rowCount() == 0 && judging.problem().contains("none.py"));
        judging.addCommand("sed -u s/.*/-1/");
        judging.run();
        QTRY_VERIFY_WITH_TIMEOUT(!judging.isBusy(), kPatience);
        QCOMPARE(judging.data(judging.index(0), Judging::Verdict), "Wrong answer");
        judging.putFailureOnBoard(0, -1);
        QCOMPARE(judging.data(judging.index(0), Judging::Smallest).toString().toStdString(),
                 puzzle::notationOf(workspace.game()->history().position()));
    }

    void testFilesReplaceNothing() {
        TestFiles files;
        files.setProperty("perKind", 1);
        files.setProperty("withSlow", false);
        const QDir folder{m_profile->filePath("cases")};
        for (const bool isSecond : {false, true}) {
            files.saveTo(folder.path());
            QTRY_VERIFY_WITH_TIMEOUT(!files.isBusy(), kPatience);
            QCOMPARE(files.property("problem").toString().isEmpty(), !isSecond);
        }
        QVERIFY(!folder.entryList({"*.in"}).isEmpty());
        QCOMPARE(folder.entryList({"*.in"}).size(), folder.entryList({"*.out"}).size());
    }
};

QTEST_MAIN(ClassroomTest)
#include "classroom_test.moc"

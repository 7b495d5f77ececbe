#include "cli/program.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise::tests;

class JudgeCommandTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    QString save(const QString& name, const QByteArray& content) const {
        QFile file{m_folder.filePath(name)};
        return QDir{}.mkpath(QFileInfo{file}.path()) && file.open(QIODevice::WriteOnly) &&
                       file.write(content) > 0
                   ? file.fileName()
                   : QString{};
    }

private Q_SLOTS:
    void aFolderGivesARowForEverySubmission() {
        save("class/=ann.pl", "sub findMinStep { -1 }");
        save("class/bob/solution.cob", "STOP RUN.");
        save("class/.git/config", "hidden");
        QVERIFY(QDir{m_folder.path()}.mkpath("class/cy") &&
                QFile::link(save("private.pl", "secret"), m_folder.filePath("class/di.pl")));
        const QString cases = save("cases.csv", "board,hand,expected\nAABBAA,B,1\n");
        const QString grades = m_folder.filePath("grades.csv");
        QVERIFY(QDir::setCurrent(m_folder.path()));
        const Run done = run({"judge", "class", "--json", "--cases", cases, "--csv", grades});
        QCOMPARE(done.status, 4);
        QCOMPARE(done.column("program"), (QStringList{"class/=ann.pl", "class/bob/solution.cob",
                                                      "class/cy", "class/di.pl"}));
        QCOMPARE(done.column("verdict"),
                 (QStringList{"wrong_answer", "not_judged", "not_judged", "not_judged"}));
        const QJsonObject ann = done.replies()[0];
        QCOMPARE(ann["failures"].toArray().size(), ann["total"].toInt() - ann["passed"].toInt());
        QVERIFY(ann["failures"].toArray().contains(QJsonObject{{"puzzle", "zuma:AABBAA/B"},
                                                               {"expected", 1},
                                                               {"got", -1},
                                                               {"verdict", "wrong_answer"}}));
        QVERIFY(ann["cpu_seconds"].isDouble() && done.replies()[1]["passed"].isNull());

        QVERIFY(QDir::setCurrent("class"));
        QCOMPARE(run({"judge", "=ann.pl", "di.cob", "--csv", grades}).status, 2);
        QCOMPARE(run({"judge", "=ann.pl", "cy/../bob", "--csv", grades}).status, 4);
        QFile file{grades};
        QVERIFY(file.open(QIODevice::ReadOnly) && QDir::setCurrent(QDir::rootPath()));
        const QByteArrayList rows = file.readAll().split('\n');
        QVERIFY2(rows[1].startsWith("\"'=ann.pl\",wrong_answer,"), rows[1]);
        QVERIFY2(rows[2].contains("solution.cob\",not_judged,,,,"), rows[2]);
        QVERIFY(run({"judge", "--csv", cases, "--", "cat"}).errors.contains("left as it is"));
    }

    void aCaseThatIsWrongStopsItBeforeAnythingRuns() {
        const Run wrong =
            run({"judge", "--cases", save("wrong.txt", "zuma:RR/R\nzuma:GG/G 2\n"), "--", "cat"});
        QVERIFY2(wrong.status == 2 &&
                     wrong.errors.contains("Line 2: The expected answer 2 is wrong"),
                 qPrintable(wrong.errors));
    }

    void withNoSandboxNothingRunsUnlessAsked() {
        const QString bwrap =
            save("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1");
        QVERIFY(QFile::setPermissions(bwrap, QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_folder.filePath("bin").toUtf8() + ':' + qgetenv("PATH"));
        const QStringList command{"--", "touch", m_folder.filePath("ran")};
        const Run refused = run(QStringList{"judge"} + command);
        QVERIFY(refused.status == 1 && refused.errors.contains("no namespaces here") &&
                refused.errors.contains("--no-sandbox"));
        QVERIFY(!QFile::exists(command.last()));
        QVERIFY(run(QStringList{"judge", "--no-sandbox"} + command).errors.contains("no sandbox"));
        QVERIFY(QFile::exists(command.last()));
    }
};

QTEST_GUILESS_MAIN(JudgeCommandTest)
#include "judge_test.moc"

#include "judge/report_text.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

using namespace marblewise;
using namespace marblewise::judge;
using namespace std::chrono_literals;

namespace {

constexpr auto kAmpleTime = 60s;
constexpr Terms kAmple{kAmpleTime};

bool lacks(const QString& tool) {
    return QStandardPaths::findExecutable(tool).isEmpty();
}

Submission shell(const QString& script) {
    return {.command = {"sh", "-c", script}};
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

    const Cases m_suite = *suiteOf(kUsualSeed);
    const Cases m_few{m_suite.begin(), m_suite.begin() + 6};
    const QTemporaryDir m_folder;

    Submission fileWith(const QString& name, const QByteArray& source) const {
        QFile file{m_folder.filePath(name)};
        return file.open(QIODevice::WriteOnly) && file.write(source) > 0
                   ? Submission{file.fileName()}
                   : Submission{};
    }

private Q_SLOTS:
    void namesTheFaultAndItsSmallestCase_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("balls");
        QTest::newRow("never_splits.cc") << "c++" << "never splits a pair" << 12;
        QTest::newRow("MissesCascade.java") << "javac" << "misses a cascade" << 6;
        QTest::newRow("first_win.js") << "node" << "stops at the first win" << 7;
    }

    void namesTheFaultAndItsSmallestCase() {
        QFETCH(QString, tool);
        if (lacks(tool)) {
            QSKIP("The language is not installed.");
        }
        const Report report =
            judge::judge({QString{MARBLEWISE_TEST_DATA "/programs/"} + QTest::currentDataTag()},
                         m_suite, kAmple);
        QVERIFY2(report.verdict == Verdict::WrongAnswer, qPrintable(report.cause));
        QTEST(faultOf(report), "fault");
        QTEST(report.smallest->asked.balls(), "balls");
        QVERIFY(report.isShrunk && report.passed > 0 && report.passed < report.total);
    }

    void pythonNeedsNoImportsAndMayPrint() {
        if (lacks("python3")) {
            QSKIP("Python is not installed.");
        }
        const auto program =
            prepare({MARBLEWISE_TEST_DATA "/programs/right.py"}, Isolation::Sandbox, {});
        const Attempts attempts = Runner{*program, kAmpleTime, {}}.ask(
            std::span{m_suite}.first(40), CpuTime::max(), &Attempt::failed);
        QVERIFY(attempts.size() == 40 && !attempts.back().failed());

        const Report syntax = judge::judge(fileWith("a.py", "class Solution:\n  def f(:\n"), m_few);
        QVERIFY(syntax.verdict == Verdict::BuildFailed && syntax.cause.contains("line 2"));
        const Report crash = judge::judge(
            fileWith("$(b) 'c.py",
                     "class Solution:\n  def findMinStep(self, b, h):\n    return b[99]\n"),
            m_few, kAmple);
        QVERIFY(crash.verdict == Verdict::Crashed && crash.cause.contains("3: IndexError"));
    }

    void aBuildErrorOrAMissingToolIsAVerdict() {
        const Submission broken = fileWith("a.cpp", "\n#error no\n");
        const Report report = judge::judge(broken, m_few);
        QVERIFY(report.verdict == Verdict::BuildFailed && report.cause.contains("solution.cpp:2"));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_folder.path().toUtf8());
        const Report toolless = judge::judge(broken, m_few);
        QVERIFY(toolless.verdict == Verdict::NotJudged &&
                toolless.cause.contains("“c++” is needed"));
        QVERIFY(judge::judge({.command = {"no-such-program"}}, m_few).verdict ==
                Verdict::BuildFailed);
        QVERIFY(whyNoSandbox()->contains("bubblewrap"));
    }

    void eachEndingHasItsCause_data() {
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("cause");
        QTest::newRow("echo oh no >&2; exit 3") << "Crashed" << "status 3, and no answer.\noh no";
        QTest::newRow("kill -SEGV $$") << "Crashed" << "Segmentation fault";
        QTest::newRow("sed 's/.*/Output: \\x1b-1/'") << "Not judged" << "It printed “Output:  -1”";
        QTest::newRow("echo 2") << "Not judged" << "never read its input";
        QTest::newRow("read line; yes 2") << "Wrong answer" << "more than one number";
    }

    void eachEndingHasItsCause() {
        const Report report = judge::judge(shell(QTest::currentDataTag()), m_few, kAmple);
        QTEST(nameOf(report.verdict), "verdict");
        QFETCH(QString, cause);
        QVERIFY2(report.cause.contains(cause), qPrintable(report.cause));
    }

    void endlessOutputIsCutOff() {
        for (const char* script : {"cat /dev/zero", "cat /dev/zero >&2"}) {
            QVERIFY(runProcess({shell(script).command}, {}, {kAmpleTime}).kind ==
                    Ending::Kind::Flooded);
        }
    }

    void aLoopOrASleepIsATimeout() {
        const Report loop = judge::judge(shell("read line; while :; do :; done"), m_few, {50ms});
        QVERIFY2(loop.verdict == Verdict::Timeout && loop.cause.contains("of CPU time"),
                 qPrintable(loop.cause));
        QCOMPARE(loop.notRun, 4);
        QVERIFY(judge::judge(shell("read line; sleep 1000"), {m_few[0]}, {50ms})
                    .cause.contains("slept"));
        QVERIFY(judge::judge(shell("sleep 1000"), m_few, {50ms}).cause.contains("never read"));
    }

    void timeThatIsNotCpuTimeDoesNotCount() {
        const Ending ending = runProcess({shell("sleep 0.5").command}, {}, {250ms});
        QVERIFY(ending.kind == Ending::Kind::Exited && ending.cpu < 250ms);
    }

    void aTimeoutHidesNoWrongAnswer() {
        const QString first = QString::fromStdString(symbolsOf(m_few[0].puzzle.row) + ' ' +
                                                     symbolsOf(m_few[0].puzzle.hand));
        const QString script =
            "while read case; do while [ \"$case\" = '" + first + "' ]; do :; done; echo 99; done";
        const Report report = judge::judge(shell(script), m_few, {200ms});
        QVERIFY(report.verdict == Verdict::WrongAnswer && report.smallest->got == 99);
        QCOMPARE(report.failures.size(), m_few.size());
        QVERIFY(report.failures[0].verdict == Verdict::Timeout);
    }

    void noProcessIsLeftBehind() {
        QList<int> children;
        const auto onLine = [&](const QByteArray& line) {
            children += line.toInt();
            return children.size() == 2 ? Heard::TooMuch : Heard::Progress;
        };
        const auto command =
            shell("env -i sleep 1000 & echo $!; setsid sh -c 'echo $$; sleep 1000; true'").command;
        runProcess({command}, {}, {.patience = kAmpleTime, .onLine = onLine});
        QCOMPARE(children.size(), 2);
        // One that has ended may wait for its new parent, with no command line.
        const auto isRunning = [](int id) {
            QFile file{QString{"/proc/%1/cmdline"}.arg(id)};
            return file.open(QIODevice::ReadOnly) && !file.readAll().isEmpty();
        };
        QTRY_VERIFY(std::ranges::none_of(children, isRunning));
    }

    void aCrashIsPinnedOnItsCaseThoughAnswersComeAtTheEnd() {
        const QString script = "rows=$(cat); case $rows in *RRWWRRBBRR*) exit 9;; esac; echo "
                               "\"$rows\" | sed 's/.*/-1/'";
        const auto program = prepare(shell(script), Isolation::Sandbox, {});
        const Attempts attempts = Runner{*program, kAmpleTime, {}}.ask(
            m_suite, CpuTime::max(), [](const Attempt&) { return false; });
        QCOMPARE(attempts.size(), m_suite.size());
        for (const Attempt& attempt : attempts) {
            const bool crashes =
                symbolsOf(attempt.asked.puzzle.row).find("RRWWRRBBRR") != std::string::npos;
            QCOMPARE(attempt.verdict == Verdict::Crashed, crashes);
            QCOMPARE(attempt.got == -1, !crashes);
        }
    }

    void aProgramThatGivesUpHasNoKnownFault() {
        const Report report = judge::judge(shell("sed 's/.*/-1/'"), m_suite, kAmple);
        QCOMPARE(report.smallest->asked.balls(), 3);
        QVERIFY(!report.diagnosis);
    }

    void tinyCasesAreAllThereAre() {
        // R with RR, RY, YY or YB; RR with R or Y; RY with R, Y or B.
        QCOMPARE(tinyCases(3).size(), 9U);
    }
};

QTEST_GUILESS_MAIN(JudgeTest)
#include "judge_test.moc"

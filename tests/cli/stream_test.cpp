#include "base/random.h"
#include "cli/program.h"
#include "puzzle/puzzle.h"

#include <QFile>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

using namespace marblewise;
using namespace marblewise::tests;

namespace {

/// The row holds no group.
QByteArray randomPuzzle(Random& random, int row, int hand, int colours) {
    QByteArray text = "zuma:";
    while (text.size() < row + 5) {
        const char ball = kColourSymbols[random.below(colours)];
        if (!text.endsWith(QByteArray(2, ball))) {
            text += ball;
        }
    }
    text += '/';
    for (int count = 0; count < hand; ++count) {
        text += kColourSymbols[random.below(colours)];
    }
    return text;
}

/// Far from proved in a millisecond, or in a megabyte.
QByteArray largePuzzle() {
    Random random{1};
    return randomPuzzle(random, 500, 200, 5);
}

} // namespace

class StreamTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QStringList>("solve");
        QTest::newRow("1 thread") << QStringList{"solve", "--json", "--threads", "1"};
        QTest::newRow("4 threads") << QStringList{"solve", "--json", "--threads", "4"};
    }

    void answersEachLineAsItArrives() {
        QFETCH_GLOBAL(QStringList, solve);
        Program program{solve};
        program.write("\nzuma:RR/R\nzuma:B");
        QCOMPARE(program.nextReply()["length"], 1);
        program.write("/BB\n\n");
        QCOMPARE(program.nextReply()["length"], 2);
        program.closeWriteChannel();
        QCOMPARE(program.status(), 0);
    }

    void keepsTheOrder() {
        QFETCH_GLOBAL(QStringList, solve);
        Random random{2};
        QByteArrayList puzzles;
        for (int count = 0; count < 6000; ++count) {
            puzzles += randomPuzzle(random, random.between(1, 7), random.below(4), 3);
        }
        const Run done = run(solve, puzzles.join('\n'));
        const auto replies = done.replies();
        QCOMPARE(replies.size(), puzzles.size());
        for (qsizetype index = 0; index < puzzles.size(); ++index) {
            const auto known = puzzle::solve(*puzzle::parsePosition(puzzles[index].toStdString()));
            QCOMPARE(replies[index]["puzzle"].toString(), QString{puzzles[index]});
            QCOMPARE(replies[index]["length"].toInt(), known.hasSolution() ? known.length() : -1);
        }
        QCOMPARE(done.status, 0);
    }

    void badLinesDoNotStopTheRest() {
        QFETCH_GLOBAL(QStringList, solve);
        const auto lineOf = [](int bytes) { return QByteArray{"zuma:"}.leftJustified(bytes, 'R'); };
        const QByteArrayList lines{"\xEF\xBB\xBFzuma:RR/R",
                                   "",
                                   lineOf(17 << 20),
                                   lineOf(65537),
                                   lineOf(65536),
                                   QByteArray{"zuma:\xFF\0/R", 9},
                                   " zuma:R/ "};
        const Run done = run(solve, lines.join("\r\n"));
        QCOMPARE(done.column("status"), (QStringList{"optimal", "invalid", "invalid", "invalid",
                                                     "invalid", "unsolvable"}));
        const QStringList errors = done.column("error");
        QCOMPARE(errors[1], "Line 3: The line is longer than the limit of 64 KiB.");
        QCOMPARE(errors[2], "Line 4: The line is longer than the limit of 64 KiB.");
        QVERIFY(errors[3].startsWith("Line 5: The row has no hand"));
        QVERIFY(errors[4].startsWith("Line 6: “\uFFFD” at place 1"));
        QCOMPARE(done.status, 2);
    }

    void otherInputIsLimited() {
        QFETCH_GLOBAL(QStringList, solve);
        const Run done = run(solve, QByteArray((16 << 20) + 1, 'x'));
        QCOMPARE(done.column("error"), QStringList{"The text is larger than the limit of 16 MiB."});
    }

    void timeLimitHoldsForEachPuzzle() {
        QFETCH_GLOBAL(QStringList, solve);
        const Run done = run(solve + QStringList{"--time-limit", "0.001"}, largePuzzle());
        QCOMPARE(done.column("stopped_by"), QStringList{"time"});
        QVERIFY(QStringList({"unknown", "best_found"}).contains(done.column("status").first()));
        QCOMPARE(done.status, 3);
    }

    void sharingTheMemoryCostsNoProof() {
        QFETCH_GLOBAL(QStringList, solve);
        const auto within = [](int megabytes) {
            return QStringList{"--memory-limit", QString::number(megabytes)};
        };
        const QStringList alone{"solve", "--json", "--threads", "1", largePuzzle()};
        Run done = run(alone + within(1));
        QCOMPARE(done.column("stopped_by"), QStringList{"memory"});
        int enough = 1;
        while (done.status == 3 && enough < 256) {
            done = run(alone + within(enough *= 2));
        }
        QCOMPARE(done.status, 0);
        const Run batch = run(solve + within(enough) + QStringList(3, largePuzzle()));
        QCOMPARE(batch.column("status"), QStringList(3, done.column("status").first()));
    }

    void aFullOutputIsAFailure() {
        QFETCH_GLOBAL(QStringList, solve);
        if (!QFile::exists("/dev/full")) {
            QSKIP("There is no /dev/full.");
        }
        Program program{solve, "/dev/full"};
        program.write("zuma:RR/R\n"); // The input stays open: the failure alone ends the run.
        QCOMPARE(program.status(), 1);
        QVERIFY(program.readAllStandardError().contains("Cannot write to standard output"));
    }

    void closedStreamsAreErrors() {
#ifdef Q_OS_UNIX
        QFETCH_GLOBAL(QStringList, solve);
        const auto statusAfter = [](const std::function<void()>& setUp, const QStringList& words) {
            QProcess program;
            program.setChildProcessModifier(setUp);
            program.start(MARBLEWISE_CLI, words);
            const bool ended = program.waitForFinished(Program::kPatience);
            return ended && program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
        };
        const auto pipeToNobody = [] {
            std::array<int, 2> ends{};
            if (::pipe(ends.data()) == 0) {
                ::close(ends[0]);
                ::dup2(ends[1], STDOUT_FILENO);
            }
        };
        const QStringList solveOne = solve + QStringList{"zuma:RR/R"};
        QCOMPARE(statusAfter(pipeToNobody, solveOne), 1);
        QCOMPARE(statusAfter([] { ::close(STDOUT_FILENO); }, solveOne), 1);
        QCOMPARE(statusAfter([] { ::close(STDIN_FILENO); }, solve), 2);
#else
        QSKIP("Needs POSIX pipes.");
#endif
    }

    void anInterruptionEndsTheWaitForInput() {
#ifdef Q_OS_UNIX
        QFETCH_GLOBAL(QStringList, solve);
        Program program{solve};
        program.write("zuma:RR/R\n");
        QCOMPARE(program.nextReply()["length"], 1);
        QCOMPARE(::kill(static_cast<pid_t>(program.processId()), SIGINT), 0);
        QCOMPARE(program.status(), 3);
#else
        QSKIP("Needs POSIX signals.");
#endif
    }
};

QTEST_GUILESS_MAIN(StreamTest)
#include "stream_test.moc"

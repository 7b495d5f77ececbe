#include "cli/program.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <map>

#include <sys/resource.h>
#include <sys/stat.h>

using namespace marblewise::tests;

namespace {

const QString kPuzzle = "zuma:RRYGGYYRRYYGGYRR/GGBBB";
const QString kHardLevel = "sort:ball:8:EHIBFBCJ,HKLEFHGA,CAKLIBCL,HKDFAGBF,KEGKCCLF,LEIEHBFL,"
                           "DAILHDCA,FIAKJBJD,HIBGDDKE,JGGJCGIF,JELJBIAC,JGAHEKDD,-,-,-";

/// Every file and folder below, hidden ones too, with its bytes.
std::map<QString, QByteArray> inventoryOf(const QTemporaryDir& folder) {
    std::map<QString, QByteArray> found;
    QDirIterator entries{folder.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories};
    while (entries.hasNext()) {
        QFile file{entries.next()};
        found[file.fileName()] = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
    }
    return found;
}

Run runLimited(int resource, rlim_t most, const QStringList& arguments,
               const QByteArray& input = {}) {
    return run(arguments, input, [=] {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    });
}

rlim_t leastRoomFor(const QStringList& arguments) {
    rlim_t bytes = 32 << 20;
    while (bytes < 1 << 30 && runLimited(RLIMIT_AS, bytes, arguments).status != 0) {
        bytes += 2 << 20;
    }
    return bytes;
}

/// An address space that leaves the program about this many megabytes to work in.
rlim_t roomFor(rlim_t megabytes) {
    static const rlim_t least = leastRoomFor({"read", "zuma:RR/R"});
    return least + (megabytes << 20);
}

/// The same, once it has loaded its module for pictures.
rlim_t roomForPictures(rlim_t megabytes) {
    static const rlim_t least = leastRoomFor({"--help"});
    return least + (megabytes << 20);
}

/// A script that has the program as $0, and the folder as its own.
Run runInShell(const QString& script, const QTemporaryDir& folder) {
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.start("sh", {"-ec", script, MARBLEWISE_CLI});
    shell.waitForFinished(Program::kPatience);
    return {shell.exitCode(), shell.readAllStandardOutput(), shell.readAllStandardError()};
}

} // namespace

class FailuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRoomRunsOut_data() {
        QTest::addColumn<QString>("target");
        for (const char* words :
             {"a.png", "a.svg", "a.pdf", "a.gif", "a.webp", "a.pdf --kind slides",
              "talk --kind slides", "talk --kind slides --format svg"}) {
            QTest::newRow(words) << words;
        }
    }
    void theRoomRunsOut() {
        const QFETCH(QString, target);
        const QTemporaryDir folder;
        const auto exportOf = [&](const QString& puzzle) {
            return QStringList{"export", puzzle, "--force", "--scale", "0.5", "-o"} +
                   QProcess::splitCommand(folder.filePath(target));
        };
        QCOMPARE(run(exportOf("zuma:RRBBR/B")).status, 0);
        qsizetype needed = 0;
        for (const auto& [path, bytes] : inventoryOf(folder)) {
            needed = std::max(needed, bytes.size());
        }
        QCOMPARE(run(exportOf("zuma:YY/Y")).status, 0);
        const auto old = inventoryOf(folder);
        for (const qsizetype room : {qsizetype{0}, needed / 2, needed - 700, needed - 20}) {
            const Run done = runLimited(RLIMIT_FSIZE, room, exportOf("zuma:RRBBR/B"));
            QVERIFY2(done.errors.contains("cannot be written: File too large"),
                     qPrintable(done.errors));
            QCOMPARE(done.status, 1);
            QVERIFY(!done.output.contains("Wrote"));
            QVERIFY(inventoryOf(folder) == old);
        }
    }

    void aSignalCleansUp() {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            const QTemporaryDir folder;
            Program program{{"export", "sort:ball:2:RG,GR,-,-", "--kind", "slides", "--moves",
                             "1-3 " + QString{"3-4 4-3 "}.repeated(400), "-o",
                             folder.filePath("talk")}};
            QTRY_VERIFY_WITH_TIMEOUT(inventoryOf(folder).size() > 2, Program::kPatience);
            kill(static_cast<pid_t>(program.processId()), signal);
            QCOMPARE(program.status(), 1);
            QVERIFY(program.readAllStandardError().contains("cancelled"));
            QVERIFY(inventoryOf(folder).empty());
        }
    }

    void aPipeIsNeverReplaced() {
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("slide-001.svg");
        QCOMPARE(mkfifo(QFile::encodeName(pipe), 0600), 0);
        for (const QStringList& target :
             {QStringList{pipe}, {folder.path(), "--kind", "slides", "--format", "svg"}}) {
            const Run done = run(QStringList{"export", kPuzzle, "--force", "-o"} + target);
            QVERIFY2(done.errors.contains("is a device or a pipe"), qPrintable(done.errors));
            QCOMPARE(done.status, 2);
            QVERIFY(std::filesystem::is_fifo(pipe.toStdString()));
        }
    }

    void aLinkAndThePermissionsStay() {
        const QTemporaryDir folder;
        const Run done = runInShell("echo old > real.svg; chmod 640 real.svg; ln -s real.svg a.svg;"
                                    "$0 export zuma:RR/R -o a.svg --force > /dev/null;"
                                    "test -L a.svg; stat -c %a real.svg; head -c 5 real.svg",
                                    folder);
        QCOMPARE(done.output, "640\n<?xml");
    }

    void namesNeedNotBeUtf8() {
        const QTemporaryDir folder;
        const Run done = runInShell(
            "n=$(printf 'caf\\351'); mkdir $n; cd $n; echo 'RRBB RB' > $n.txt;"
            "$0 read --file $n.txt; $0 read $n.txt;"
            "$0 export zuma:RR/R -o $n.svg >&2; $0 export zuma:RR/R -o $n --kind slides >&2;"
            "test -s $n.svg; test -s $n/slide-001.png; ls -A | wc -l;"
            "$0 export zuma:RR/R -o $n.svg || echo kept; cd ..; rm -r $n",
            folder);
        QCOMPARE(done.output, "zuma:RRBB/RB\nzuma:RRBB/RB\n3\nkept\n");
    }

    void aLackOfMemoryEndsASearchAsALimit() {
        const QString hardRow =
            "zuma:"
            "OOLLIIAAHELLEPIONBBGDAIJIPBBAAFFPPOBBNIINHIHHFFGEEGJMEELLFKPBBHMIJJFPMHHBFKCJJMMBAAPPL"
            "LJOOMMNLOOHNBPOLEGGJJENAMKLLGGEENIIGGEKKHDDIILIEFFAAPCCGKGGKPABE/"
            "AABBBBBBBBBCCCCCCCCDDDDDEEEEEFFFFFGGGGHHHHHHHHHIIIIIIIIIJJJJJJJJJKKKKKKKKKLLLLLLLMMMMM"
            "MMNNNNNNNNNNNOOOOPPPPPPP";
        for (const QString& puzzle : {hardRow, kHardLevel}) {
            const Run done =
                runLimited(RLIMIT_AS, roomFor(4), {"solve", "--json", "--threads", "1", puzzle});
            QCOMPARE(done.column("stopped_by"), QStringList{"memory"});
            QVERIFY(done.replies()[0]["lower_bound"].toInt() > 0);
            QCOMPARE(done.status, 3);
        }
    }

    void aLackOfMemoryEndsAnExportCleanly() {
        for (const char* name : {"a.pdf", "a.png", "a.gif", "a.webp"}) {
            for (const rlim_t room :
                 {roomFor(6), roomForPictures(6), roomForPictures(10), roomForPictures(24)}) {
                const QTemporaryDir folder;
                const Run done = runLimited(
                    RLIMIT_AS, room, {"export", "zuma:RRBBR/B", "-o", folder.filePath(name)});
                QVERIFY2(done.status == 0 ||
                             (done.status == 1 && done.errors.contains("not enough memory")),
                         qPrintable(name + done.errors));
                QCOMPARE(std::ssize(inventoryOf(folder)), 1 - done.status);
            }
        }
    }

    void aMillionRowsAreReadOrRefusedButNeverCrash() {
        const QByteArray table =
            "board,hand,expected\n" + QByteArray{"RRBBYY,RBY,3\n"}.repeated(1'100'000);
        const Run roomy = runLimited(RLIMIT_AS, 400 << 20, {"read"}, table);
        QCOMPARE(roomy.status, 0);
        QCOMPARE(roomy.output.count("zuma:RRBBYY/RBY\n"), 1'100'000);
        const Run tight = runLimited(RLIMIT_AS, roomFor(50), {"read"}, table);
        QVERIFY2(tight.errors.contains("not enough memory"), qPrintable(tight.errors));
        QVERIFY(tight.status > 0);
    }

    void aLargePictureOnStandardInput() {
        const QTemporaryDir folder;
        const Run done = runInShell(
            "$0 export sort:ball:3:RGB,GBR,BRG,-,- --kind position -o a.png >&2;"
            "$0 read a.png > wanted || true;"
            // A private chunk of 20 MiB after the header, where a cut cannot go unnoticed.
            "{ head -c 33 a.png; printf '\\001\\100\\000\\000prVt'; head -c 20971524 /dev/zero;"
            "tail -c +34 a.png; } | $0 read | cmp - wanted; cat wanted",
            folder);
        QVERIFY2(done.output.startsWith("sort:ball:3:"), qPrintable(done.errors));
    }

    void aPictureWithoutRoomIsNotCalledEmptyOrDamaged() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.png");
        QCOMPARE(run({"export", "zuma:RRBBR/B", "--scale", "4", "-o", path}).status, 0);
        const Run done = runLimited(RLIMIT_AS, roomForPictures(50), {"read", path});
        QVERIFY2(done.errors.contains("not enough memory"), qPrintable(done.errors));
    }

    void onlyPicturesNeedTheModule() {
        const QTemporaryDir folder;
        const Run done = runInShell(
            "cp $0 alone; echo 'RRBB RB' > a.txt; ./alone read a.txt; ./alone read < a.txt;"
            "./alone export zuma:RR/R -o a.png || echo $?",
            folder);
        QCOMPARE(done.output, "zuma:RRBB/RB\nzuma:RRBB/RB\n1\n");
        QVERIFY2(done.errors.contains("marblewise-pictures"), qPrintable(done.errors));
    }

    void thePuzzleCanBeCopiedFromAPdf() {
        const QString level =
            "sort:pour:4:GLHG,IILC,HEKE,FJKK,CCBB,CFAJ,DEAD,HBDA,GLFG,DFII,EKJL,HBJA,-,-,-=2";
        const QString row = "zuma:" + QString{"RRBB"}.repeated(40) + "/RB";
        for (const QString& puzzle : {level, row}) {
            for (const char* kind : {"sheet", "slides"}) {
                const QTemporaryDir folder;
                const Run done =
                    runInShell(QString{"$0 export %1 --kind %2 --title '(A) [B]' -o a.pdf >&2;"
                                       "pdftotext a.pdf -"}
                                   .arg(puzzle, kind),
                               folder);
                QVERIFY2(done.output.split('\n').contains(puzzle),
                         qPrintable(done.output.left(400)));
                QVERIFY(done.output.contains("(A) [B]"));
                QVERIFY(puzzle == row ||
                        (done.output.contains(" → ") && done.output.contains("×2")));
            }
        }
    }

    void adviceIsInTheFormThatOptionsTake() {
        const QTemporaryDir folder;
        const Run done = runInShell("LC_ALL=de_DE.UTF-8 $0 export sort:ball:2:RG,GR,-,- -o a.png "
                                    "--kind move-list --moves '1-3" +
                                        QString{" 3-4 4-3"}.repeated(500) + "'",
                                    folder);
        QVERIFY2(done.errors.contains("a scale of at most 0.5."), qPrintable(done.errors));
    }

    void theWindowAnswersWithoutADisplay() {
        const QTemporaryDir folder;
        const QString window = "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_CONFIG_HOME HOME=$PWD "
                               "QT_QPA_PLATFORM=xcb " MARBLEWISE_WINDOW;
        QCOMPARE(runInShell(window + " --version", folder).output,
                 "marblewise " MARBLEWISE_VERSION "\n");
        QVERIFY(runInShell(window + " --help", folder).output.contains("[PUZZLE | FILE]"));
        const Run started = runInShell(window + " || echo $?", folder);
        QCOMPARE(started.output, "1\n");
        QVERIFY(started.errors.contains("display"));
    }
};

QTEST_GUILESS_MAIN(FailuresTest)
#include "failures_test.moc"

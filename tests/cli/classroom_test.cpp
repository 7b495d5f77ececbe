#include "cli/program.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise::tests;

namespace {

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    Run runWith(const QString& words, const QByteArray& input = {}) const {
        return run(QProcess::splitCommand(words).replaceInStrings("~", m_folder.path()), input);
    }

private Q_SLOTS:
    void says_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* words, int status, const char* part) {
            QTest::newRow(words) << status << part;
        };
        row("compare zuma:WWRRBBWW/WRBRW", 0, "4 moves  wrong");
        row("compare --json zuma:RRWWRRBBRR/WB", 0,
            R"({"name":"own_colour","length":-1,"states":4,"right":false,)");
        row("compare --json --state-limit 2 sort:ball:3:RBB,BRR,-", 0,
            R"({"name":"a_star","length":null,"states":2,)");
        row("compare --json zuma:WWRRBBWW/WRBRW", 0,
            R"("estimates":[2,1,0]},{"name":"marblewise",)");
        row("compare zuma:WWRRBBWW/WRBRW --json", 0, R"(}],"estimates":[4,3,0]})");
        row("compare sort:ball:3:??A,??B,-", 2, "hidden");
        row("solve --all zuma:RRWWRRBBRR/WB", 0, "Shortest solutions: 2.");
        row("solve --all --json zuma:RRWWRRBBRR/WB", 0, R"("solutions":2,)");
        row("solve --all --json zuma:RR/B", 0, R"("solutions":0,)");
        row("solve --number zuma:RR/R zuma:RR/B zuma:R!/R sort:pour:3:RBB,BRR,-", 2,
            "1\n-1\n?\n3\n");
        row("solve --number --json zuma:RR/R", 2, "--number");
        row("judge", 2, "Name a source file");
        row("judge ~/missing.py", 2, "missing.py");
        row("judge --json -- ~/missing", 4, R"("verdict":"build_failed")");
        row("generate zuma --tests --seed 1 --count 1 --size 6 --leetcode", 0, "\"\n\"");
        row("generate zuma --tests --seed 1 --count 1 --size 6", 0, "of: split, spacer");
        row("generate zuma --tests --size 61", 2, "from 2 to 60");
        row("export zuma:RR/R -o ~/chart.svg --kind chart", 0, "Wrote");
        row("export zuma:RR/R -o ~/tree.pdf --kind tree --method usual --step 1", 0, "Wrote");
        row("export zuma:RR/R -o ~/arcs.png --kind arcs", 0, "Wrote");
        row("export zuma:RR/R -o ~/a.png --kind tree --method depth_first", 2,
            "breadth_first, own_colour");
        row("export zuma:RR/R -o ~/a.png --step 1", 2, "only with --kind tree");
        row("export zuma:RR/R -o ~/two.svg --kind tree --method a_star --beside usual", 0, "Wrote");
        row("export zuma:RR/R -o ~/talk.pdf --kind slides --chart --tree --beside usual", 0,
            "Wrote");
        row("export zuma:RR/R -o ~/a.png --chart", 2, "only with --kind slides");
        row("export sort:ball:3:??A,??B,- -o ~/a.pdf --kind slides --tree", 2, "hidden");
        row("export zuma:RR/R -o ~/a.pdf --key ~/k.pdf", 2, "only with --kind worksheet");
        row("export zuma:RR/R -o ~/a.pdf --kind worksheet --key ~/./a.pdf", 2, "a second file");
        row("export zuma:RR/R -o ~/a.pdf --kind worksheet --key ~/a.png", 2, "ends in .pdf");
        row("export zuma:RR/R -o ~/a.pdf --kind worksheet --key ~/no/k.pdf", 1, "k.pdf");
        row("export zuma:RR/R -o ~/no/w.pdf --kind worksheet --key ~/a.pdf", 1, "w.pdf");
        row("export -o ~/new.pdf --kind worksheet --generate sort --count 2 --seed 1", 0, "Wrote");
        row("export -o ~/w.pdf --kind worksheet --json zuma:RR/R zuma:RR/B", 0,
            R"("status":"unsolvable")");
        row("export -o ~/a.pdf --kind worksheet zuma:RR/R zuma:R!/B", 2, "!");
    }

    void says() {
        QFETCH(QString, part);
        const Run result = runWith(QTest::currentDataTag());
        QVERIFY2((result.output + result.errors).contains(part),
                 qPrintable(result.output + result.errors));
        QTEST(result.status, "status");
        QVERIFY(QDir{m_folder.path()}.entryList({"a.*"}).isEmpty());
    }

    void theKeyIsAFileOfItsOwn() {
        const QString words = "export --kind worksheet --per-page 2 --json zuma:RR/R zuma:GG/G "
                              "zuma:BB/B --key ~/key.pdf -o ~/";
        QCOMPARE(runWith(words + "tasks.pdf").column("key"),
                 QStringList{m_folder.filePath("key.pdf")});
        QCOMPARE(contentOf(m_folder.filePath("tasks.pdf")).count("/Type /Page\n"), 2);
        QCOMPARE(contentOf(m_folder.filePath("key.pdf")).count("/Type /Page\n"), 1);
        QCOMPARE(runWith(words + "more.pdf").status, 2);
        QVERIFY(!QFile::exists(m_folder.filePath("more.pdf")));
        QCOMPARE(runWith(words + "more.pdf --force").status, 0);
    }

    void theExplanationKnowsTheUsersOutput() {
        const Run result =
            runWith("solve --explain",
                    "Input\nboard = \"RYYRR\"\nhand = \"RRRY\"\nOutput\n2\nExpected\n1\n");
        QVERIFY2(result.output.contains(
                     "misses a cascade would give 2 moves instead of 1. That is your output."),
                 qPrintable(result.output));
    }

    void rowsAreAnsweredAsTheyArrive() {
        Program program{{"solve", "--number"}};
        for (const auto& [line, answer] : {std::pair{"R G\n", "-1\n"},
                                           {"RRBB RB\n", "2\n"},
                                           {"0110 *\n", "2\n"},
                                           {"zuma:RR/R\n", "1\n"}}) {
            program.write(line);
            while (!program.canReadLine() && program.waitForReadyRead(Program::kPatience)) {
            }
            QCOMPARE(program.readLine(), answer);
        }
        program.closeWriteChannel();
        QCOMPARE(program.status(), 0);
    }

    void theJudgeAcceptsOurOwnSolver() {
        const Run result = run(
            {"judge", "--json", "--time-limit", "60", "--", MARBLEWISE_CLI, "solve", "--number"});
        QCOMPARE(result.column("verdict"), QStringList{"accepted"});
        QCOMPARE(result.replies()[0]["right_up_to_balls"].toInt(), 8);
        QVERIFY(result.status == 0 && result.errors.isEmpty());
    }

    void caseFilesAreNumberedAndNotReplaced() {
        const QString words = "generate zuma --tests --seed 1 --count 1 --slow -o ~/cases";
        const Run first = runWith(words);
        const QStringList last = first.output.trimmed().section('\n', -1).split('\t');
        QCOMPARE(QDir{m_folder.filePath("cases")}.entryList(QDir::Files).size(), 20);
        QCOMPARE(contentOf(m_folder.filePath("cases/10.in")),
                 last[0].mid(5).replace('/', ' ') + '\n');
        QCOMPARE(contentOf(m_folder.filePath("cases/10.out")), last[1] + '\n');
        QCOMPARE(runWith(words + " --leetcode").status, 1);
        QVERIFY(!contentOf(m_folder.filePath("cases/01.in")).startsWith('"'));
        QCOMPARE(runWith(words + " --leetcode --force").status, 0);
        QVERIFY(contentOf(m_folder.filePath("cases/01.in")).startsWith('"'));
    }

    void onlyOurOwnSurplusCasesAreRemoved() {
        const QString words = "generate zuma --tests --seed 1 -o ~/surplus --force --count ";
        const QDir folder{m_folder.filePath("surplus")};
        QCOMPARE(runWith(words + "2").status, 0);
        QFile edited{folder.filePath("12.out")};
        QVERIFY(edited.open(QIODevice::Append) && edited.write("7") == 1 && edited.flush());
        QVERIFY(QFile::copy(folder.filePath("13.in"), folder.filePath("20.in")));
        QVERIFY(QFile::copy(folder.filePath("13.out"), folder.filePath("20.out")));
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(runWith(words + "1").status, 0);
            QCOMPARE(folder.entryList(QDir::Files).mid(16),
                     (QStringList{"09.in", "09.out", "12.in", "12.out", "20.in", "20.out"}));
        }
    }
};

QTEST_GUILESS_MAIN(ClassroomTest)
#include "classroom_test.moc"

#include "cli/program.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise::tests;

namespace {

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

bool save(const QString& path, const QByteArray& content) {
    QFile file{path};
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size();
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void says_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("errors");
        const auto row = [](const char* line, int status, const char* output, const char* errors) {
            QTest::newRow(line) << status << output << errors;
        };
        row("--version", 0, "marblewise-cli " MARBLEWISE_VERSION "\n", "");
        row("--help", 0, "  export ", "");
        row("solve --help", 0, "--time-limit", "");
        row("help check", 0, "check [options] PUZZLE MOVE...", "");
        row("export -h", 0, "--force", "");
        row(" ", 2, "", "Usage:");
        row("slove", 2, "", "“slove” is not a command");
        row("solve --fast", 2, "", "'fast'");
        row("solve --threads", 2, "", "--threads");
        row("solve --threads 0", 2, "", "--threads takes a whole number from 1 to 256, not “0”");
        row("solve --memory-limit 2GB", 2, "", "--memory-limit takes");
        row("solve --time-limit nan", 2, "", "not “nan”");
        row("solve --time-limit -1", 2, "", "--time-limit takes");
        row("solve --time-limit 1e30", 2, "", "--time-limit takes");
        row("solve zuma:RR/R --file x", 2, "", "either as arguments or");
        row("solve --file no-such-file", 2, "", "no file “no-such-file”");
        row("solve --file .", 2, "", "“.” is a folder");
        row("solve", 2, "", "holds no puzzle");
        row("solve zuma:RR!B/R", 2, "", "“!” at place 3 of the row");
        row("solve zuma:R/B", 0, "No solution", "");
        row("solve zuma:RR/R", 0, "Shortest: 1 move\n", "");
        row("solve zuma:RRWWRRBBRR/WB", 0, "wave 4: [RRR]\n", "");
        row("solve zuma:RRRBWWWB/B", 0, "wave 1: [RRR]B[WWW]B\n", "6 balls vanish");
        row("solve --explain zuma:RRWWRRBBRR/WB", 0,
            "Move 1: splits a pair\nMove 2: cascade of 4\nA program that inserts only beside the "
            "ball’s own colour would find no solution.\n",
            "");
        row("solve --explain zuma:WWRRBBWW/WRBRW", 0, "can give 4 moves instead of 2.", "");
        row("solve --explain zuma:RR/R", 0, "None of the usual shortcuts", "");
        row("solve --explain zuma:RRGG/R", 0,
            "Row and hand hold only 2 green balls, and it takes three to vanish.\nIt can be solved "
            "with 1 more ball in the hand: 1 green.\nThe best you can do: 1 move leaves 2 balls.\n "
            "  1. R@0",
            "");
        row("solve --explain sort:ball:3:ABC,BAC,CA,B", 0, "Restart the level", "");
        row("solve --explain --json zuma:RRGG/R", 0,
            R"("extra_balls":"G","extra_balls_proved":true,"best_line":["R@0"],"balls_left":2,"best_line_proved":true}})",
            "");
        row("solve --explain --json zuma:RRBBR/B", 0,
            R"("explanation":{"labels":[{"splits_pair":false,"spacer":false,"waves":2}],"shortcuts":{"own_colour_only":1,"drop_absent_colours":1,"pair_heuristic":1,"misses_cascade":-1,"first_win":1}}})",
            "");
        row("solve --explain --json sort:ball:2:AB,BA", 0,
            R"("explanation":{"extra_tubes":[1],"extra_tubes_proved":true,"half_played":false}})",
            "");
        row("solve --explain --json sort:ball:2:AB,BA+fixed", 0,
            R"({"reason":"Tube 2 is bolted, and holds more than one colour.","extra_tubes":[],"extra_tubes_proved":true,)",
            "");
        row("solve sort:ball:4:AB?A+fixed,???B,???C,-,-", 0, "Tube 1 is bolted, and holds", "");
        row("check zuma:RRBBR/BRR B@2", 0, "Wins in 1 move, and nothing is shorter.", "");
        row("check zuma:RR/RBB B@2 R@0 B@0", 4, "Legal, but not a win.\nShortest: 1 move", "");
        row("check zuma:RR/RBBB B@0,B@0 B@0 R@0", 0, "Wins in 4 moves, 3 more than", "");
        row("check zuma:RR/R B@0", 4, "Move 1: The hand holds no blue ball.", "");
        row("check zuma:RR/RR R@0 R@0", 4, "Move 2: The row is already clear.", "");
        row("check zuma:RR/R R@0 R2", 2, "", "Move 2: “R2” is not a move");
        row("solve sort:run:3:RBB,BRR,-", 0, "Shortest: 3 moves\nMove rule: whole run\n", "");
        row("solve --rule pour sort:ball:3:RBB,BRR,-", 0, "sort:pour:3:RBB,BRR,-\nShortest: 3 m",
            "");
        row("solve --rule pour zuma:RR/R", 0, "Shortest: 1 move\n   1.", "");
        row("solve RRBB RB", 0, "zuma:RRBB/RB\nShortest: 2 moves", "");
        row("read AB;BA; --top-first", 0, "sort:ball:2:BA,AB,-\n", "--rule sets another");
        row("read AAB;BBA;AB --rule run", 0, "sort:run:4:AAB,BBA,AB\n", "add --top-first");
        row("read AAB;BBA;AB --capacity 2", 2, "", "Tube 1 is overfull");
        row("read --capacity 17", 2, "", "--capacity takes a whole number from 1 to 16");
        row("solve --rule water", 2, "", "--rule takes ball, run, pour or drain, not “water”");
        row("solve sort:ball+gathered:4:ABCD,DCBA,BADC,CDAA,-,-", 0,
            "No solution\nNo extra tube of the usual size can help. Too many balls for one tube: 5",
            "");
        row("solve sort:ball:2:RB,BR", 0, "No solution\nAn extra tube with 1 slot solves it.", "");
        row("check sort:pour:3:RBB,BRR,- 1-3", 4, "1. 1 → 3, blue ×2\n      R.. BRR BB.\n", "");
        row("check sort:run:3:RBB,BRR,- 1-3 2-1 2-3", 0, "shorter.\nMove rule: whole run\n", "");
        row("check sort:ball:3:RBB,BRR,- 1-2", 4, "Not legal. Move 1:", "");
        row("solve sort:pour:3:?AA,??B,ABC,-", 0,
            "Not solved yet: a hidden ball is uncovered in 1 move\nTo go on, solve sort:pour:3:",
            "");
        row("solve --json sort:run:3:??A,??B,?AA,-=1", 0,
            R"("status":"reveal","length":1,"lower_bound":0,)", "");
        row("solve --json sort:ball:2:A?,B?,-", 0,
            R"("moves":[],"sure":true,"warnings":[],"assumed":[],"uncovered":[1,2]})", "");
        row("solve sort:pour:3:?BB,AA,A,-", 0,
            "Shortest: 1 move\nThe counts force the hidden colours: sort:pour:3:BBB,AA,A,-", "");
        row("solve --explain sort:ball:3:?AB,?BA", 0,
            "No solution\nNo hidden ball can be uncovered.\n", "");
        row("solve sort:ball:3:?AA,ABB,BB", 2, "", "No colours for the 1 hidden ball make");
        row("check sort:ball:2:?A,?B,- 1-3", 4, "Legal, and a hidden ball is on top", "");
        row("check sort:ball:2:?A,?B,- 1-3 1-3", 4, "Move 2: The top ball of tube 1 is hidden", "");
        row("check sort:pour:3:RBB,BRR,- 1-3x1", 4, "Move 1: Under this rule 2 balls leave tube 1",
            "");
        row("read ?A;?B;", 0, "sort:ball:2:?A,?B,-\n", "--rule sets another");
        row("export sort:ball:2:RR,- -o a.png --tubes-per-row 0", 2, "", "--tubes-per-row takes");
        row("check sort:run:3:RBB,BRR,- [(1, 3), (2, 1), (2, 3)]", 0, "Wins in 3 moves", "");
        row("solve \"1\nAABBA\"", 0,
            "zuma:AABBA/*\nThe puzzle may be misread. The text gives no hand", "");
        row("check \"1\nAAB\" A@0", 4, "may have other rules.\nLegal, but not a win", "");
        row("read --json zuma:RR/R", 0,
            R"({"puzzle":"zuma:RR/R","sure":true,"warnings":[],"assumed":[]})", "");
        row("read --json zuma:RR", 2, R"("sure":false,"warnings":[],"error":)", "no hand");
        row("read --rule drain sort:ball+unmixed:2:AB+fixed,BA,-", 0,
            "sort:drain+unmixed:2:AB+fixed,BA,-\n", "");
        row("check", 2, "", "Give a puzzle");
        row("export zuma:RR/R", 2, "", "-o FILE");
        row("export zuma:RR/R -o picture.txt", 2, "", "names no format");
        row("export zuma:RR/R zuma:BB/B -o picture.png", 2, "", "takes one puzzle");
        row("export zuma:RR/R -o no-such-folder/picture.png", 1, "Shortest", "no-such-folder");
    }

    /// The row's name is the command line. An empty expectation means that nothing is printed.
    void says() {
        QFETCH(int, status);
        QFETCH(QString, output);
        QFETCH(QString, errors);
        const Run done = run(QProcess::splitCommand(QString{QTest::currentDataTag()}));
        const auto holds = [](const QString& text, const QString& part) {
            return part.isEmpty() ? text.isEmpty() : text.contains(part);
        };
        QVERIFY2(holds(done.output, output), qPrintable(done.output));
        QVERIFY2(holds(done.errors, errors), qPrintable(done.errors));
        QCOMPARE(done.status, status);
    }

    void jsonHasEveryField() {
        const Run done = run({"solve", "--json", "zuma:RRRB/BB", "zuma:R/", "zuma:/", "\"\\\n"});
        const auto replies = done.replies();
        QCOMPARE(done.column("status"),
                 (QStringList{"optimal", "unsolvable", "optimal", "invalid"}));
        QCOMPARE(replies[0]["puzzle"], "zuma:RRRB/BB");
        QCOMPARE(replies[0]["length"], 2);
        QCOMPARE(replies[0]["lower_bound"], 2);
        QCOMPARE(replies[0]["moves"].toArray().size(), 2);
        QVERIFY(replies[0]["warnings"][0].toString().contains("3 balls"));
        QCOMPARE(replies[1]["length"], -1);
        QCOMPARE(replies[2]["length"], 0);
        QCOMPARE(replies[3]["puzzle"], "\"\\");
        QVERIFY(replies[3]["length"].isNull());
        QVERIFY(replies[3]["error"].toString().contains("is not a puzzle"));
        QCOMPARE(done.status, 2);
    }

    void everyCommandSaysWhetherItIsSure() {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("level.svg");
        const QString level = R"({"tubes": ["RBB", "BRR", "", ""], "lockedTubes": [%1]})";
        for (const QStringList& command :
             QList<QStringList>{{"solve"},
                                {"read"},
                                {"check"},
                                {"export", "--force", "-o", picture},
                                {"export", "--force", "--kind", "position", "-o", picture}}) {
            QCOMPARE(run(command + QStringList{"--json", level.arg("")}).replies().value(0)["sure"],
                     true);
            const QJsonObject doubted =
                run(command + QStringList{"--json", level.arg(3)}).replies().value(0);
            QCOMPARE(doubted["sure"], false);
            QVERIFY(doubted["warnings"][0].toString().contains("lockedTubes"));
        }
    }

    void readsASavedGameInAFence() {
        const QByteArray game = contentOf(MARBLEWISE_TEST_DATA "/saves/zuma-v1.marblewise");
        const Run fenced =
            run({"read"}, "Stuck here:\n```\n{x}\n```\n```json\n" + game + "```\nAny idea?\n");
        QVERIFY(fenced.output.startsWith("zuma:"));
        QCOMPARE(fenced.output, run({"read"}, game).output);
        QVERIFY(run({"read"}, "```\n" + game.chopped(9)).errors.contains("damaged"));
    }

    void checkAnswersPrograms() {
        const QJsonObject detour =
            run({"check", "--json", "zuma:RR/RBBB", "B@0 B@0 B@0 R@0"}).replies().value(0);
        QCOMPARE(detour["wins"], true);
        QCOMPARE(detour["played"], 4);
        QCOMPARE(detour["extra_moves"], 3);
        const QJsonObject illegal =
            run({"check", "--json", "zuma:RR/RB", "B@0", "R@9"}).replies().value(0);
        QCOMPARE(illegal["legal"], false);
        QCOMPARE(illegal["reached"], "zuma:BRR/R");
        QVERIFY(illegal["error"].toString().startsWith("Move 2: There is no gap 9"));
    }

    void bothGamesShareAStream() {
        const Run done =
            run({"solve", "--json", "--rule", "run"},
                "sort:ball:3:RBB,BRR,-\nzuma:RR/R\nsort:ball:2:RRR\nsort:run:2:RB,BR\n");
        QCOMPARE(done.column("status"),
                 (QStringList{"optimal", "optimal", "invalid", "unsolvable"}));
        QCOMPARE(done.replies()[0]["puzzle"], "sort:run:3:RBB,BRR,-");
        QCOMPARE(done.replies()[0]["length"], 3);
    }

    void exportLaysOutTubesAsAsked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("tubes.png");
        const QStringList command{"export", "sort:pour:3:RBB,BRR,-", "--force", "-o", path};
        QVERIFY(run(command).output.contains("Move rule: pour"));
        const QByteArray oneRow = contentOf(path);
        QCOMPARE(run(command + QStringList{"--tubes-per-row", "3"}).status, 0);
        QVERIFY(contentOf(path) == oneRow);
        QCOMPARE(run(command + QStringList{"--tubes-per-row", "2"}).status, 0);
        QVERIFY(contentOf(path) != oneRow);
    }

    void judgesTheAnswersInAReport() {
        const QByteArray report = "\nboard =\n\"RRBB\"\nhand =\n\"RB\"\nOutput\n-1\nExpected\n2\n";
        const Run shown = run({"solve"}, report);
        QCOMPARE(shown.status, 0);
        QVERIFY(
            shown.output.contains("Expected: 2, which is right\nYour output: -1, which is wrong"));

        const Run flagged = run({"solve", "--json"}, QByteArray{report}.replace("\n2\n", "\n3\n"));
        QCOMPARE(flagged.status, 4);
        QVERIFY(flagged.errors.contains("Line 2: The expected answer 3 is wrong"));
        QVERIFY(flagged.output.contains(R"("expected":3,"agrees":false,"output":-1)"));
    }

    void aStreamMayHoldCommentsAndAnswers() {
        const Run done = run({"solve", "--json"}, "zuma:RR/R 1\n# next\nzuma:RR/R 2\n");
        QCOMPARE(done.column("puzzle"), (QStringList{"zuma:RR/R", "zuma:RR/R"}));
        QCOMPARE(done.status, 4);
    }

    void readsFiles() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("关卡 %1.txt");
        QVERIFY(save(path, "\xEF\xBB\xBFzuma:RR/R\r\n\r\nzuma:R/"));
        const Run done = run({"solve", "--json", "--file", path});
        QCOMPARE(done.column("puzzle"), (QStringList{"zuma:RR/R", "zuma:R/"}));
        QCOMPARE(done.status, 0);

        QVERIFY(save(path, QByteArray((16 << 20) + 1, '\n')));
        QVERIFY(run({"solve", "--json", "-f", path}).column("error").value(0).contains("16 MiB"));
    }

    void exportReplacesOnlyByForce() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("解 %1.png");
        const QStringList command{"export", "zuma:RRWWRRBBRR/WB", "-o", path};
        QCOMPARE(run(command + QStringList{"--json"}).column("file"), QStringList{path});
        const QByteArray first = contentOf(path);
        QVERIFY(first.startsWith("\x89PNG"));

        const Run refused = run(command + QStringList{"--title", "Level 7"});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("--force"));
        QVERIFY(contentOf(path) == first);

        QCOMPARE(run(command + QStringList{"--title", "Level 7", "--force"}).status, 0);
        QVERIFY(contentOf(path).startsWith("\x89PNG"));
        QVERIFY(contentOf(path) != first);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"

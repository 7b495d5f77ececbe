#include "cli/program.h"

#include <QTemporaryDir>
#include <QTest>

using namespace marblewise::tests;

namespace {

const QByteArray kLevel = "RBB\nBRR\n-\n";

QStringList assumedWith(const QStringList& arguments, const QByteArray& text = kLevel) {
    return run(arguments + QStringList{"--json"}, text)
        .replies()
        .value(0)["assumed"]
        .toVariant()
        .toStringList();
}

} // namespace

class AssumptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jsonListsWhatWasNotGiven() {
        for (const QString command : {"solve", "read", "rate"}) {
            QCOMPARE(assumedWith({command}), (QStringList{"rule", "order"}));
            QCOMPARE(run({command, "--json"}, "Level 12\n" + kLevel).column("id"),
                     QStringList{"12"});
        }
        QCOMPARE(assumedWith({"solve", "--rule", "run"}), QStringList{"order"});
        QCOMPARE(assumedWith({"solve", "--bottom-first"}), QStringList{"rule"});
        QCOMPARE(assumedWith({"solve", "--top-first"}), QStringList{"rule"});
        QCOMPARE(run({"solve", "--json", "sort:ball:3:RBB,BRR,-"}).replies()[0]["assumed"],
                 QJsonArray{});
        QCOMPARE(run({"solve", "--top-first", "--bottom-first"}, kLevel).status, 2);
    }

    void theVerdictStatesItsConditionAndTheOtherChoices() {
        const Run lone = run({"solve"}, kLevel);
        QVERIFY2(lone.output.contains("If the move rule is “ball”, and each tube is written from "
                                      "the bottom up:\nShortest: 5 moves\n"),
                 qPrintable(lone.output));
        QVERIFY(lone.output.contains("With --rule pour: Shortest: 3 moves\n"));
        QVERIFY(lone.output.contains("With --rule pour --top-first: Shortest: 3 moves\n"));
        QCOMPARE(lone.errors, "");
        const Run two = run({"solve", "--rule", "ball"}, kLevel + '\n' + "RRB\nBBR\n-\n");
        QCOMPARE(two.output.count("If each tube is written from the bottom up:"), 2);
        QVERIFY(!two.output.contains("With "));
    }

    void checkNamesTheReadingUnderWhichMovesWin() {
        const QStringList check{"check", "sort:ball:3:RBB,BRR,-", "1-3 2-1 2-3"};
        const Run refused = run(check);
        QCOMPARE(refused.status, 4);
        QVERIFY(refused.output.contains("These moves would win under the move rule “pour”."));
        QCOMPARE(run(check + QStringList{"--json"}).column("would_win"),
                 QStringList{"sort:pour:3:RBB,BRR,-"});
        QVERIFY(run({"check", "--file", "-", "1-4 2-4 3-1 3-2"}, "BRR\nBBG\nRGG\n-")
                    .output.contains("“pour”, with each tube written from the top down."));
        QVERIFY(!run({"check", "sort:ball:3:RBB,BRR,-", "1-2"}).output.contains("would win"));
    }

    void aRefusalNamesTheWayOut() {
        const Run refused = run({"solve"}, "My notes\nof that day\nand of no level");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("give only the lines of its tubes"));
        QVERIFY(run({"solve"}, QByteArray{"R\0B\0B\0\n\0", 8}).errors.contains("in UTF-8"));
    }

    void aWorksheetTakesEachPuzzleOnce() {
        const QTemporaryDir folder;
        const Run sheet =
            run({"export", "--kind", "worksheet", "--json", "-o", folder.filePath("sheet.pdf")},
                "zuma:RR/R\nzuma:GG/G\nzuma:RR/R\n");
        QCOMPARE(sheet.replies().value(0)["puzzles"].toArray().size(), 2);
    }
};

QTEST_GUILESS_MAIN(AssumptionsTest)
#include "assumptions_test.moc"

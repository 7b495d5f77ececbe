#include "cli/program.h"

#include <QFile>
#include <QTest>

using namespace marblewise::tests;

namespace {

Run generate(const QString& words) {
    return run(QStringList{"generate"} + words.split(' '));
}

} // namespace

class GenerateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void puzzlesHaveTheOptimumAskedFor() {
        for (const auto& [words, optimum] :
             {std::pair{"zuma --size 12", 4},
              {"sort --rule pour --colours 5", 12},
              {"sort --rule drain --goal unmixed --colours 5 --fixed 1 --until 1", 12}}) {
            const Run made =
                generate(QString{"%1 --count 3 --seed 1 --optimum %2"}.arg(words).arg(optimum));
            QCOMPARE(made.status, 0);
            const auto replies = run({"solve", "--json"}, made.output.toUtf8()).replies();
            QCOMPARE(replies.size(), 3);
            for (const QJsonObject& reply : replies) {
                QCOMPARE(reply["length"].toInt(), optimum);
            }
        }
    }

    void rateFindsDuplicatesAndWrongPars() {
        const QByteArray pack = "sort:ball:2:RG,GR,-\t3\nzuma:RRWWRRBBRR/WB\t2\n"
                                "sort:ball:2:-,BY,YB\t4\nzuma:RRBBRRWWRR/BW\t2\n";
        const Run rated = run({"rate", "--json", "--threads", "2"}, pack);
        QCOMPARE(rated.status, 4);
        QCOMPARE(rated.output, run({"rate", "--json", "--threads", "1"}, pack).output);
        const auto replies = rated.replies();
        QVERIFY(replies[0]["same_as"].isNull() && replies[0]["difficulty"] == 0);
        QVERIFY(replies[2]["same_as"] == 1 && replies[2]["agrees"] == false);
        QVERIFY(replies[3]["same_as"] == 2 && replies[3]["difficulty"] == 1);
        const QString text = run({"rate"}, pack).output;
        QVERIFY(text.contains("Easy: natural play gets stuck in 0 of 100 games."));
        QVERIFY(text.contains("Expected: 4, which is wrong\nThe same as puzzle 1"));
    }

    void reportedSeedsGiveTheSameAgain() {
        const Run first = generate("zuma --count 2 --json");
        const QString seed = first.errors.trimmed().section(' ', -1);
        QCOMPARE(generate("zuma --count 2 --json --seed " + seed).output, first.output);
        QCOMPARE(generate("zuma --seed " + first.column("seed").value(1)).output.trimmed(),
                 first.column("puzzle").value(1));
    }

    void solveChecksTheAnswersOfTestCases() {
        const QString cases = generate("zuma --tests --count 1 --seed 1").output;
        const Run solved = run({"solve", "--json"}, cases.toUtf8());
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.replies().size(), 9);
        QCOMPARE(run({"solve", "--json"}, QString{cases}.replace("\t-1", "\t1").toUtf8()).status,
                 4);
    }

    void thePacksAreWhatTheCommandMakes() {
        for (const auto& [name, words] : {std::pair<QString, QString>{"zuma", "zuma"},
                                          {"sort", "sort"},
                                          {"special", "sort --special"}}) {
            QFile pack{MARBLEWISE_TEST_DATA "/../../resources/levels/" + name + ".txt"};
            QVERIFY(pack.open(QIODevice::ReadOnly | QIODevice::Text));
            QCOMPARE(generate(words + " --pack").output, QString{pack.readAll()});
        }
    }

    void refusals_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("chess") << 2 << "zuma or sort";
        QTest::newRow("zuma --size 999") << 2 << "2 to 60";
        QTest::newRow("zuma --size x") << 2 << "whole number";
        QTest::newRow("zuma --seed -1") << 2 << "--seed";
        QTest::newRow("zuma --difficulty evil") << 2 << "easy, medium or hard";
        QTest::newRow("sort --needs-split") << 2 << "does not go with";
        QTest::newRow("zuma --size 7 --hand 1 --colours 2") << 3 << "No such puzzle";
        QTest::newRow("zuma --size 2 --hand 1 --count 2") << 3 << "No more different";
    }

    void refusals() {
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const Run result = generate(QTest::currentDataTag());
        QCOMPARE(result.status, status);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(GenerateTest)
#include "generate_test.moc"

#include "sort/counts.h"
#include "sort/notation.h"
#include "support/sort_oracle.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::sort;
using Code = Problem::Code;

namespace {

Position draftOf(const QString& level) {
    return *parseDraft(level.toStdString());
}

Tally tally(char colour, int count) {
    return {Colour{colour}, count};
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movesCarryWhatTheRuleSays_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("after");
        QTest::newRow("one ball") << "ball:4:BAA,A" << 1 << "ball:4:BA,AA";
        QTest::newRow("whole run") << "run:4:BAA,A" << 2 << "run:4:B,AAA";
        QTest::newRow("whole pour") << "pour:4:ABAA,-" << 2 << "pour:4:AB,AA";
        QTest::newRow("what fits") << "pour:4:BAAA,BBA" << 1 << "pour:4:BAA,BBAA";
        QTest::newRow("short tube") << "pour:4:AAA,-=2" << 2 << "pour:4:A,AA=2";
    }

    void movesCarryWhatTheRuleSays() {
        QFETCH(QString, before);
        QFETCH(int, count);
        QFETCH(QString, after);
        QVERIFY(!whyIllegal(draftOf(before), {0, 1}));
        const Step step = play(draftOf(before), {0, 1});
        QCOMPARE(step.colour, Colour{'A'});
        QCOMPARE(step.count, count);
        QVERIFY(step.after == draftOf(after));
    }

    void declinesMovesWithTheReason_data() {
        QTest::addColumn<Problem>("problem");
        QTest::newRow("1-6") << Problem{Code::NoSuchTube, {6, 5}};
        QTest::newRow("0-1") << Problem{Code::NoSuchTube, {0, 5}};
        QTest::newRow("2-2") << Problem{Code::SameTube, {2}};
        QTest::newRow("5-1") << Problem{Code::TubeIsEmpty, {5}};
        QTest::newRow("2-1") << Problem{Code::TubeIsFull, {1}};
        QTest::newRow("1-3") << Problem{Code::TopsDiffer, {3, Colour{'B'}, Colour{'A'}}};
        QTest::newRow("1-2") << Problem{Code::RunDoesNotFit, {2, 2, 1}};
    }

    void declinesMovesWithTheReason() {
        QFETCH(Problem, problem);
        const Move move = *parseMove(QTest::currentDataTag());
        QVERIFY(whyIllegal(draftOf("run:3:BAA,BA,B,C=1,-"), move) == problem);
    }

    void isWonOnlyWithFullTubes() {
        QVERIFY(isWon(draftOf("ball:3:AAA,-,BB=2,AAA")));
        QVERIFY(!isWon(draftOf("ball:3:AA,A")));
        QVERIFY(!isWon(draftOf("ball:2:AB,BA")));
        QVERIFY(hasMoves(draftOf("ball:3:AA,A")));
        QVERIFY(!hasMoves(draftOf("ball:2:AB,BA")));
        QVERIFY(!hasMoves(draftOf("ball:2:AA,-")));
    }

    void randomPlayKeepsLevelsValidAndWritable() {
        Random random{1};
        for (int round = 0; round < 300; ++round) {
            Position position = oracle::randomSmallLevel(random, static_cast<Rule>(round % 3));
            const auto tallies = talliesOf(position);
            for (int turn = 0; turn < 10 && hasMoves(position); ++turn) {
                const auto moves = legalMoves(position);
                const Move move = moves[random.below(static_cast<int>(moves.size()))];
                QVERIFY(*parseMove(notationOf(move)) == move);
                position = play(position, move).after;
                QVERIFY(std::ranges::is_permutation(talliesOf(position), tallies));
                const auto read = parsePosition(notationOf(position).substr(kPrefix.size()));
                QVERIFY(read && *read == position);
            }
        }
    }

    void refusesBadLevelsWithPlaceAndCause_data() {
        QTest::addColumn<Problem>("problem");
        const auto text = [](const char* letters) { return std::string{letters}; };
        QTest::newRow("ball:AA,-") << Problem{Code::BadSortNotation};
        QTest::newRow("tip:2:AA") << Problem{Code::UnknownRule, {text("tip")}};
        QTest::newRow("ball:0:-") << Problem{Code::BadCapacity, {text("0"), kMaxCapacity}};
        QTest::newRow("ball:17:-") << Problem{Code::BadCapacity, {text("17"), kMaxCapacity}};
        QTest::newRow("ball:2:AA,-=x")
            << Problem{Code::BadTubeCapacity, {2, text("x"), kMaxCapacity}};
        QTest::newRow("ball:2:AA,,-") << Problem{Code::BlankTube, {2}};
        QTest::newRow("ball:2:AA,B!") << Problem{Code::BadBallInTube, {text("!"), 2, 2}};
        QTest::newRow("ball:2:-,AAAA") << Problem{Code::OverfullTube, {2, 4, 2}};
        QTest::newRow("ball:4:RRRR,RGGG,-")
            << Problem{Code::ColoursMixedUp,
                       {1, std::vector{tally('R', 5), tally('G', 3)}, Colour{'R'}, Colour{'G'}}};
        QTest::newRow("ball:4:RRR,-")
            << Problem{Code::CountsDoNotFillTubesOf, {std::vector{tally('R', 3)}, 4}};
        QTest::newRow("ball:4:RRR,-=2")
            << Problem{Code::CountsDoNotFillTubes, {std::vector{tally('R', 3)}}};
    }

    void refusesBadLevelsWithPlaceAndCause() {
        QFETCH(Problem, problem);
        const auto position = parsePosition(QTest::currentDataTag());
        QVERIFY(!position);
        QVERIFY(position.error() == problem);
    }

    void takesTubesUpToTheLimit() {
        const QString most = "ball:1:A" + QStringLiteral(",-").repeated(kMaxTubes - 1);
        QVERIFY(parsePosition(most.toStdString()));
        const Problem problem{Code::TooManyTubes, {kMaxTubes + 1, kMaxTubes}};
        QVERIFY(parsePosition(most.toStdString() + ",-").error() == problem);
    }

    void refusesBadMoves() {
        for (const char* text : {"", "1", "1-", "-2", "1-2-3", "a-b", "1-99999999999"}) {
            QVERIFY2(!parseMove(text), text);
        }
    }

    void marksOnlyColoursThatFillNoTubes() {
        const auto off = miscounted(draftOf("ball:4:AAAA,AABB,CCC,-=2"));
        QVERIFY(off == std::vector{tally('C', 3)});
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "rules_test.moc"

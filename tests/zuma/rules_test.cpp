#include "zuma/notation.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::zuma;
using Code = Problem::Code;

namespace {

Position positionOf(const QString& text) {
    return *parsePosition(text.toStdString());
}

/// Each wave's row, with what vanishes in brackets.
QString wavesOf(const Step& step) {
    QStringList rows;
    for (const Wave& wave : step.waves) {
        QString row = QString::fromStdString(symbolsOf(wave.row));
        int brackets = 0;
        for (const Group group : wave.groups) {
            row.insert(brackets++ + group.first, u'[');
            row.insert(brackets++ + group.first + group.count, u']');
        }
        rows << row;
    }
    return rows.join(u' ');
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plays_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("waves");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const char* move,
                            const char* waves, const char* after) {
            QTest::newRow(name) << before << move << waves << after;
        };
        row("quiet", "RB/GY", "G@1", "", "RGB/Y");
        row("left end", "RRB/R", "R@0", "[RRR]B", "B/");
        row("right end", "BRR/R", "R@3", "B[RRR]", "B/");
        row("splits a pair", "RR/B", "B@1", "", "RBR/");
        row("cascade", "WWRRBBRWW/BB", "B@4", "WWRR[BBB]RWW WW[RRR]WW [WWWW]", "/B");
        row("two do not vanish", "RBBR/B", "B@2", "R[BBB]R", "RR/");
        row("case matters", "RR/r", "r@2", "", "RRr/");
    }

    void plays() {
        QFETCH(QString, before);
        QFETCH(QString, move);
        QFETCH(QString, waves);
        QFETCH(QString, after);
        const Step step = play(positionOf(before), *parseMove(move.toStdString()));
        QCOMPARE(wavesOf(step), waves);
        QCOMPARE(step.after, positionOf(after));
    }

    void openingGroupsVanishTogether() {
        // One at a time, the first two R would go with the last three.
        const Position opening = positionOf("RRBBBRRR/R");
        QCOMPARE(wavesOf(settle(opening)), "RR[BBB][RRR]");
        QCOMPARE(startOf(opening), positionOf("RR/R"));
        QCOMPARE(warningsAbout(opening), (std::vector<Problem>{{Code::OpeningGroupsVanish, {6}}}));
    }

    void warnsOfColoursThatDifferByCase() {
        QCOMPARE(warningsAbout(positionOf("RR/r")),
                 (std::vector<Problem>{{Code::ColoursDifferByCase, {"R", "r"}}}));
        QVERIFY(warningsAbout(positionOf("RRb/R")).empty());
    }

    void namesIllegalMoves() {
        const Position position = positionOf("RRB/R");
        const Colour red{'R'};
        const Colour blue{'B'};
        QVERIFY(!whyIllegal(position, {red, 3}));
        QCOMPARE(*whyIllegal(position, {red, 4}), (Problem{Code::NoSuchGap, {4, 3}}));
        QCOMPARE(*whyIllegal(position, {red, -1}), (Problem{Code::NoSuchGap, {-1, 3}}));
        QCOMPARE(*whyIllegal(position, {blue, 0}), (Problem{Code::NotInHand, {blue}}));
        QCOMPARE(whyIllegal(positionOf("/R"), {red, 0})->code, Code::RowAlreadyClear);
    }

    void knowsWhenAGameIsOver() {
        QVERIFY(isWon(positionOf("/R")) && !hasMoves(positionOf("/R")));
        QVERIFY(!isWon(positionOf("R/")) && !hasMoves(positionOf("R/")));
        QVERIFY(hasMoves(positionOf("R/B")));
    }

    void ignoresTheOrderOfTheHandOnly() {
        QVERIFY(isEquivalent(positionOf("RB/GY"), positionOf("RB/YG")));
        QVERIFY(!isEquivalent(positionOf("RB/GY"), positionOf("BR/GY")));
        QVERIFY(!isEquivalent(positionOf("RB/GY"), positionOf("RB/GG")));
    }

    void writesWhatItReads() {
        QCOMPARE(notationOf(positionOf("Az09/zA")), "zuma:Az09/zA");
        QCOMPARE(notationOf(*parseMove("r@120")), "r@120");
    }

    void namesTheBadCharacterAndItsPlace() {
        QCOMPARE(parsePosition("RR?/B").error(), (Problem{Code::BadBallInRow, {"?", 3}}));
        QCOMPARE(parsePosition("RR/Bé").error(), (Problem{Code::BadBallInHand, {"é", 2}}));
        QCOMPARE(parsePosition("R/B/G").error(), (Problem{Code::BadBallInHand, {"/", 2}}));
        QCOMPARE(parsePosition("RRB").error().code, Code::MissingHand);
    }

    void refusesWhatIsPastTheLimits() {
        const std::string row(kMaxRow, 'R');
        const std::string hand(kMaxHand, 'B');
        QVERIFY(parsePosition(row, hand));
        QCOMPARE(parsePosition(row + 'R', hand).error(), (Problem{Code::RowTooLong, {501, 500}}));
        QCOMPARE(parsePosition(row, hand + 'B').error(), (Problem{Code::HandTooLarge, {201, 200}}));
    }

    void refusesBadMoves() {
        for (const char* text :
             {"", "R", "R@", "@2", "R2", "?@1", "R@-1", "R@1x", "R@9999999999"}) {
            const auto move = parseMove(text);
            QVERIFY2(!move, text);
            QCOMPARE(move.error(), (Problem{Code::BadZumaMove, {text}}));
        }
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "rules_test.moc"

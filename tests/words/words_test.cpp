#include "words/colours.h"
#include "words/language.h"
#include "words/problems.h"
#include "words/verdicts.h"

#include <QTest>
#include <QTranslator>

using namespace marblewise;
using namespace marblewise::words;
using Code = Problem::Code;
using search::Status;

class WordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { installLanguage("en"); }

    void englishHasPluralForms() {
        QCOMPARE(moveCount(0), "0 moves");
        QCOMPARE(moveCount(1), "1 move");
        QCOMPARE(moveCount(21), "21 moves");
        QVERIFY(describe(Problem{Code::OpeningGroupsVanish, {6}}).contains("6 balls vanish"));
    }

    void aMissingLanguageFallsBackToEnglish() {
        for (const char* language : {"zu", "no such language"}) {
            installLanguage(language);
            QCOMPARE(moveCount(2), "2 moves");
        }
    }

    void aScriptCountsButNotACountry() {
        for (const auto& [language, wanted] : {std::pair{"zh_SG", "2 步"},
                                               {"zh", "2 步"},
                                               {"zh_TW", "2 moves"},
                                               {"es_MX", "2 movimientos"}}) {
            installLanguage(language);
            QCOMPARE(moveCount(2), wanted);
        }
    }

    void aLanguageReplacesTheOneBefore() {
        const auto translators = [] { return qApp->findChildren<QTranslator*>().size(); };
        const qsizetype before = translators();
        installLanguage("zu");
        installLanguage("en");
        QCOMPARE(translators(), before);
    }

    void verdictsClaimOnlyWhatIsProved() {
        const puzzle::Moves three(3);
        QCOMPARE(verdictOn({Status::Optimal, three, 3}), "Shortest: 3 moves");
        QCOMPARE(verdictOn({Status::Unsolvable}), "No solution");
        QCOMPARE(verdictOn({Status::BestFound, three, 2}),
                 "Best found: 3 moves, not proved shortest (at least 2)");
        QCOMPARE(verdictOn({Status::Unknown, {}, 1}),
                 "Not known: a solution would take at least 1 move");
        QCOMPARE(verdictOn({Status::Unknown}), "Not known whether there is a solution");
    }

    void movesNameTheColourAndThePlace() {
        const puzzle::Position position = *puzzle::parsePosition("zuma:RR/Rx");
        QCOMPARE(describe(position, zuma::Move{Colour{'R'}, 0}), "red at the front");
        QCOMPARE(describe(position, zuma::Move{Colour{'x'}, 2}), "blue x after ball 2");
        QCOMPARE(describe(position, zuma::Move{Colour{'x'}, 2}, {{Colour{'x'}, {"%2"}}}),
                 "%2 after ball 2");
    }

    void aNameNeverContradictsTheLabel() {
        QCOMPARE(nameAmong(ballsOf("PPOF"), Colour{'F'}), "beige");
        const puzzle::Looks looks{{Colour{'K'}, {"pink"}}};
        QCOMPARE(nameAmong(ballsOf("KF"), Colour{'K'}, looks), "pink");
        QCOMPARE(nameAmong(ballsOf("KI"), Colour{'K'}, looks), "pink K");
        QCOMPARE(nameAmong(ballsOf("KI"), Colour{'I'}, looks), "pink");
    }

    void aColourWithItsOwnHueLosesItsUsualName() {
        QCOMPARE(nameOf(Colour{'R'}, {{Colour{'R'}, {.rgb = 0x00ff00}}}), "R");
    }

    void quotations_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("a marker") << QByteArray{"%2"} << "%2";
        QTest::newRow("a count marker") << QByteArray{"%n"} << "%n";
        QTest::newRow("an emoji") << QByteArray{"🔴"} << "🔴";
        QTest::newRow("invisible") << QByteArray{"a\u200B\u00A0"} << "aU+200BU+00A0";
        QTest::newRow("an escape") << QByteArray{"\x1B[0m"} << "U+001B[0m";
        QTest::newRow("long") << QByteArray(999, 'x') << QString(60, 'x') + "…";
    }

    void quotations() {
        QFETCH(QByteArray, text);
        QFETCH(QString, shown);
        const QString sentence = describe(Problem{Code::BadBallInRow, {text.toStdString(), 7}});
        QVERIFY2(sentence.startsWith("“" + shown + "” at place 7 "), qPrintable(sentence));
    }
};

QTEST_GUILESS_MAIN(WordsTest)
#include "words_test.moc"

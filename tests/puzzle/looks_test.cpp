#include "base/hues.h"
#include "puzzle/looks.h"

#include <QTest>

#include <set>

using namespace marblewise;
using namespace marblewise::puzzle;

namespace {

/// In the order of the symbols.
QString labelsIn(const Looks& looks) {
    QString labels;
    for (const auto& [colour, look] : looks) {
        labels += QChar::fromLatin1(labelOf(colour, looks));
    }
    return labels;
}

Looks named(std::initializer_list<std::pair<char, const char*>> names) {
    Looks looks;
    for (const auto& [symbol, name] : names) {
        looks[Colour{symbol}] = {name};
    }
    return looks;
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNameHasOneLabelWhateverItsSymbol() {
        for (const Hue& hue : kHues) {
            for (const Colour colour : ballsOf(kColourSymbols)) {
                QCOMPARE(labelOf(colour, {{colour, {std::string{hue.name}, 0x123456}}}),
                         hue.letter);
            }
        }
        QCOMPARE(labelsIn(named({{'A', "Light_Blue"}, {'B', "GRAY"}, {'C', "ruby"}})), "JER");
    }

    void aBareCapitalHasTheShadeAndNameOfItsHue() {
        for (const char letter : kColourSymbols.substr(0, 26)) {
            QCOMPARE(labelOf(Colour{letter}, {}), letter);
            QCOMPARE(hueNamed(hueNameOf(usualRgbOf(Colour{letter})))->letter, letter);
        }
    }

    void aBareSymbolKeepsItsLetter() {
        QCOMPARE(labelsIn(withBareSymbols(named({{'A', "purple"}}), ballsOf("AP"))), "AP");
    }

    void labelsAreNotEasilyMixedUp() {
        QCOMPARE(labelsIn(named({{'A', "olive"}, {'I', "oil"}, {'O', "orange"}})), "AIO");
        QCOMPARE(labelsIn(named({{'C', "cyan"}, {'c', "cyan 2"}})), "C2");
        QCOMPARE(labelsIn(named({{'A', "red"}, {'R', "red"}, {'Z', "红"}})), "ARZ");
        QCOMPARE(labelsIn(named({{'0', ""}, {'1', ""}, {'I', "pink"}, {'O', "orange"}})), "0123");
    }

    void theMostColoursStillDifferInLabel() {
        Looks looks;
        for (const Colour colour : ballsOf(kColourSymbols)) {
            looks[colour] = {"red"};
        }
        const QString labels = labelsIn(looks);
        QCOMPARE(std::ssize(std::set<QChar>(labels.begin(), labels.end())), kColourCount);
    }
};

QTEST_APPLESS_MAIN(LooksTest)
#include "looks_test.moc"

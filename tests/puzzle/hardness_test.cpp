#include "puzzle/hardness.h"
#include "sort/likeness.h"
#include "support/seeded_puzzles.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::puzzle;

namespace {

Position positionOf(std::string_view text) {
    return *parsePosition(text);
}

bool isDuplicate(const Position& one, const Position& other) {
    Duplicates duplicates;
    duplicates.add(one, 7);
    return duplicates.add(other, 8) == 7;
}

sort::Position disguised(sort::Position level, Random& random) {
    std::string symbols{kColourSymbols};
    random.shuffle(symbols);
    random.shuffle(level.tubes);
    for (sort::Tube& tube : level.tubes) {
        for (Colour& ball : tube.balls) {
            ball = Colour{symbols[kColourSymbols.find(symbolOf(ball))]};
        }
    }
    return level;
}

/// Tries every order of the tubes.
bool isSameByTrying(const sort::Position& one, sort::Position other) {
    const auto pattern = [](const sort::Position& level) {
        std::string seen;
        std::string text;
        for (const sort::Tube& tube : level.tubes) {
            for (const Colour ball : tube.balls) {
                seen += symbolOf(ball);
                text += static_cast<char>('a' + seen.find(symbolOf(ball)));
            }
            text += ',';
        }
        return text;
    };
    std::ranges::sort(other.tubes);
    while (pattern(one) != pattern(other)) {
        if (!std::ranges::next_permutation(other.tubes).found) {
            return false;
        }
    }
    return true;
}

} // namespace

class HardnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEndsOfTheScale() {
        for (const char* easy : {"zuma:RR/R", "zuma:RR/*", "zuma:RRR/B", "sort:ball:2:RG,GR,-,-"}) {
            QCOMPARE(hardnessOf(positionOf(easy))->failures, 0);
        }
        for (const char* hard : {"zuma:RB/R", "zuma:RRWWRRBBRR/WB", "sort:ball:2:RG,GR"}) {
            QCOMPARE(hardnessOf(positionOf(hard))->failures, Hardness::kGames);
        }
        QVERIFY(!hardnessOf(positionOf("sort:ball:3:??A,??B,??C,-")));
    }

    void aDisguiseChangesNothing() {
        Random random{3};
        for (const Position& level : seeded::sortLevels(20, {sort::Rule::Ball, 9, 4, 2})) {
            const Position other = disguised(std::get<sort::Position>(level), random);
            QVERIFY(isDuplicate(level, other));
            QCOMPARE(hardnessOf(other)->failures, hardnessOf(level)->failures);
        }
    }

    void duplicatesAgreeWithTryingEveryOrder() {
        const auto levels = seeded::sortLevels(50, {sort::Rule::Ball, 4, 2, 1});
        int same = 0;
        for (std::size_t index = 1; index < levels.size(); ++index) {
            for (const Position& earlier :
                 std::span{levels}.first(index).last(std::min<std::size_t>(index, 8))) {
                const auto& one = std::get<sort::Position>(earlier);
                const auto& other = std::get<sort::Position>(levels[index]);
                QCOMPARE(isDuplicate(one, other), isSameByTrying(one, other));
                QCOMPARE(isSameLevel(one, other), isSameByTrying(one, other));
                same += isSameLevel(one, other) ? 1 : 0;
            }
        }
        QVERIFY(same > 20 && same < 300);
    }

    void whatCountsAsTheSame_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<bool>("isSame");
        const auto row = [](const char* one, const char* other, bool isSame) {
            QTest::addRow("%s %s", one, other) << one << other << isSame;
        };
        row("zuma:RRB/RBBYGG", "zuma:GYY/WWKGYG", true);
        row("zuma:RRB/RBB", "zuma:RRB/RRB", false);
        row("zuma:RRB/*", "zuma:BRR/*", true);
        row("sort:ball:2:RG,GR,-", "sort:pour:2:RG,GR,-", false);
        row("sort:ball:2:RG,GR,-", "sort:ball:2:RG,GR,-=1", false);
        row("sort:ball:3:RRG,GRG,-+only.R", "sort:ball:3:-+only.G,RGR,GGR", true);
        row("sort:ball:3:RRG,GRG,-+only.R", "sort:ball:3:RRG,GRG,-+only.G", false);
        row("sort:ball:2:AB,BC,CA,DE,EF,FD,-", "sort:ball:2:AB,BC,CD,DE,EF,FA,-", false);
    }

    void whatCountsAsTheSame() {
        QFETCH(QString, one);
        QFETCH(QString, other);
        QTEST(isDuplicate(positionOf(one.toStdString()), positionOf(other.toStdString())),
              "isSame");
    }
};

QTEST_APPLESS_MAIN(HardnessTest)
#include "hardness_test.moc"

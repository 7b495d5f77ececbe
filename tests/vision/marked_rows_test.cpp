#include "vision/peg_painter.h"
#include "vision/readings.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::testing;

namespace {

/// Boxes as loose as a hand draws them.
std::vector<open::MarkedRow> rowsOn(const Painting& painting, int capacity, Random& random) {
    std::vector<open::MarkedRow> rows;
    const int count = static_cast<int>(painting.tubes.size());
    for (int first = 0; first < count; first += painting.tubesPerRow) {
        const int last = std::min(first + painting.tubesPerRow, count) - 1;
        const auto slack = [&] {
            return between(random, 0.05, 0.4) * painting.tubes[first].width();
        };
        const QMarginsF margins{slack(), slack(), slack(), slack()};
        rows.push_back(
            {.box = (painting.tubes[first] | painting.tubes[last]).marginsAdded(margins).toRect(),
             .tubes = last - first + 1,
             .capacity = capacity});
    }
    return rows;
}

} // namespace

class MarkedRowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsLooseBoxesInAnyOrder_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 12; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void readsLooseBoxesInAnyOrder() {
        const QFETCH(int, seed);
        Random random{static_cast<std::uint64_t>(seed)};
        const PegSkin skin = randomPegSkin(random);
        const auto level = randomLevel(random, seed % 3 == 0 ? sort::Rule::Pour : sort::Rule::Ball,
                                       10 * (seed % 2));
        const Painting painting =
            seed % 3 == 2 ? paintPegs(level, skin) : paint(level, skin.screen);
        auto rows = rowsOn(painting, level.capacity, random);
        random.shuffle(rows);
        QCOMPARE(shapeOf(open::from({.image = painting.image, .rows = rows})), shapeOf(level));
    }

    void countsTheTubesOfARow() {
        Random random{1};
        const Painting painting = paint(levelOf("pour:4:ABCD,BCDE,CDEA,DEAB,EABC,-,-"), skinOf(1));
        auto rows = rowsOn(painting, 4, random);
        rows[0].tubes = rows[1].tubes = 0;
        const auto counted = open::from({.image = painting.image, .rows = rows}).screenshot->rows;
        QCOMPARE(counted.at(0).tubes, 4);
        QCOMPARE(counted.at(1).tubes, 3);
    }

    void readsOneRowOfFullTubesWhoseCountsAreOff() {
        Random random{2};
        const Painting painting = paint(levelOf("pour:4:ABCD,BCDE,CDEA,DEAB,EABC,-,-"), skinOf(2));
        const auto opened =
            open::from({.image = painting.image, .rows = {rowsOn(painting, 4, random)[0]}});
        QCOMPARE(shapeOf(opened), shapeOf(levelOf("pour:4:ABCD,BCDE,CDEA,DEAB")));
        QVERIFY(opened.entries.front().error);
    }

    void readsWhatIsRefusedWithoutHelp() {
        Random random{3};
        Painting painting = paint(levelOf(kPlain), skinOf(4));
        QPainter{&painting.image}.fillRect(painting.image.rect(), QColor{0, 0, 0, 175});
        QVERIFY(failsWith(open::from({.image = painting.image}), Problem::Code::NoLevelInImage));
        QCOMPARE(
            shapeOf(open::from({.image = painting.image, .rows = rowsOn(painting, 4, random)})),
            shapeOf(levelOf(kPlain)));
    }

    void givesTheGridThatWasAskedForInAnyBox() {
        const QImage image = paint(levelOf(kPlain), skinOf(5)).image;
        for (const QRect& box :
             {QRect{5, 5, 1, 1}, QRect{-50, 300, 9000, 3}, QRect{200, 0, 2, 9000}, image.rect()}) {
            for (const auto& [tubes, capacity] : {std::pair{1, 1}, {3, 16}, {20, 2}}) {
                const auto opened = open::from({.image = image, .rows = {{box, tubes, capacity}}});
                QCOMPARE(std::ssize(opened.screenshot->reading.tubes), tubes);
                QCOMPARE(std::ssize(opened.screenshot->reading.tubes.back().cells), capacity);
            }
        }
        QVERIFY(failsWith(open::from({.image = image, .rows = {{QRect{-90, -90, 50, 50}, 3, 4}}}),
                          Problem::Code::NoLevelInImage));
    }
};

QTEST_MAIN(MarkedRowsTest)
#include "marked_rows_test.moc"

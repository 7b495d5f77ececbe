#include "vision/peg_painter.h"
#include "vision/readings.h"
#include "vision/screen_painter.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::testing;
using Code = Problem::Code;
using Problems = std::vector<Problem>;

namespace {

open::Opened opening(const QImage& image) {
    return open::from({.bytes = encoded(image, "jpeg", 80)});
}

bool isUnexplained(const open::Opened& opened, const QRectF& tube) {
    return std::ranges::any_of(opened.screenshot->reading.unexplained,
                               [&](const vision::Box& thing) {
                                   return open::rectOf(thing).contains(tube.center().toPoint());
                               });
}

/// With nothing but tubes on the background.
Skin bareSkin(int seed) {
    Skin skin = skinOf(seed);
    skin.pattern = Skin::Pattern::None;
    skin.ground = skin.sky;
    skin.hasCorks = skin.isGlossy = false;
    return skin;
}

/// Draws the tubes from `first` on at another size, which keeps them out of the reading.
void shrinkFrom(int first, Painting& painting, const Skin& skin) {
    const QRectF row = painting.tubes[first] | painting.tubes.back();
    const double margin = painting.tubes[first].width() / 5;
    const QRect area = row.adjusted(-margin, -margin, margin, margin).toRect();
    const QImage copy = painting.image.copy(area);
    QPainter painter{&painting.image};
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(area, skin.sky);
    painter.drawImage(area.adjusted(area.width() / 8, 0, -area.width() / 8, 0), copy);
}

} // namespace

class DoubtsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isSureOfPlainLevels() {
        for (int seed = 0; seed < 8; ++seed) {
            const paste::Entry entry =
                opening(paint(levelOf(kPlain), skinOf(seed)).image).entries.front();
            QVERIFY(!entry.error && entry.doubts.empty() && entry.notes.empty());
        }
    }

    void refusesScreensWithNoLevel() {
        for (const Screen screen :
             {Screen::Title, Screen::Menu, Screen::LevelList, Screen::Dialog}) {
            for (int seed = 0; seed < 4; ++seed) {
                Random random{static_cast<std::uint64_t>(seed)};
                QVERIFY2(failsWith(opening(paintScreen(screen, skinOf(seed), random)),
                                   Code::NoLevelInImage),
                         qPrintable(QStringLiteral("screen %1, seed %2")
                                        .arg(static_cast<int>(screen))
                                        .arg(seed)));
            }
        }
    }

    void refusesAWonBoardBehindADialog() {
        for (int seed = 0; seed < 6; ++seed) {
            Painting painting =
                paint(levelOf("pour:4:-,AAAA,BBBB,-,CCCC,DDDD,EEEE,FFFF,GGGG"), bareSkin(seed));
            QPainter painter{&painting.image};
            painter.fillRect(painting.image.rect(), QColor{0, 0, 0, 120});
            const QRectF first = painting.tubes.front();
            painter.fillRect(QRectF{0, first.top() - first.width(), 1.0 * painting.image.width(),
                                    2 * first.width()},
                             Qt::green);
            painter.fillRect(QRectF{painting.tubes[6].center(),
                                    painting.tubes[7].center() + QPointF{0, first.width()}},
                             Qt::yellow);
            painter.end();
            QVERIFY2(failsWith(opening(painting.image), Code::NoLevelInImage),
                     qPrintable(QString::number(seed)));
        }
    }

    void refusesABoardWithNothingToSort() {
        for (const char* notation : {"pour:4:AAAA,BBBB,CCCC,????+until.A,-", "ball:4:???A,-,-"}) {
            QVERIFY2(failsWith(opening(paint(levelOf(notation), bareSkin(1)).image),
                               Code::NoLevelInImage),
                     notation);
        }
    }

    void doubtsWhatOtherTubesLack_data() {
        QTest::addColumn<QString>("tubes");
        QTest::addColumn<QString>("doubted");
        QTest::newRow("empty, collar") << "ABCA,BCAB,CABC,-,-+only.B" << "5";
        QTest::newRow("empty, straps") << "ABCA,BCAB,CABC,-+fixed,-" << "4";
        QTest::newRow("full, collar") << "ABCA,BCAB+only.B,CABC,-,-" << "2";
        QTest::newRow("full, straps") << "ABCA,BCAB+fixed,CABC,-,-" << "2";
        QTest::newRow("most") << "ABAB,BABA,-+fixed,-+fixed,-+fixed" << "3, 4, 5";
    }

    void doubtsWhatOtherTubesLack() {
        const QFETCH(QString, tubes);
        const QFETCH(QString, doubted);
        for (int seed = 0; seed < 4; ++seed) {
            Skin skin = bareSkin(seed);
            skin.gap = 0.6;
            auto level = levelOf((seed % 2 == 0 ? "ball:4:" : "pour:4:") + tubes.toStdString());
            const auto opened = opening(paint(level, skin).image);
            std::ranges::for_each(level.tubes, &sort::Marks::clear, &sort::Tube::marks);
            QCOMPARE(shapeOf(opened), shapeOf(level));
            QVERIFY2(
                std::ranges::count(opened.entries.front().doubts,
                                   Problem{Code::TubesMayBeSpecial, {doubted.toStdString()}}) == 1,
                qPrintable(QString::number(seed)));
        }
    }

    void doubtsAFragmentThatAddsUp() {
        const Skin skin = bareSkin(1);
        Painting painting = paint(levelOf("pour:4:ABAB,BABA,-,-,ABBA,BAAA,BBAB"), skin);
        shrinkFrom(4, painting, skin);
        const auto opened = opening(painting.image);
        QCOMPARE(shapeOf(opened), shapeOf(levelOf("pour:4:ABAB,BABA,-,-")));
        QVERIFY(opened.entries.front().doubts == Problems{{Code::LevelIsFragment}});
        QVERIFY(isUnexplained(opened, painting.tubes[5]));
    }

    void doubtsAMissedRowOfEmptyTubes() {
        const Skin skin = bareSkin(2);
        Painting painting = paint(levelOf("pour:4:ABCA,BCAB,CABC,-,-,-,-"), skin);
        shrinkFrom(4, painting, skin);
        const auto opened = opening(painting.image);
        QCOMPARE(shapeOf(opened), shapeOf(levelOf("pour:4:ABCA,BCAB,CABC,-")));
        QVERIFY(opened.entries.front().doubts == Problems{{Code::TubesMayBeMissed}});
        QVERIFY(isUnexplained(opened, painting.tubes[5]));
    }

    void doubtsALevelWithNoSpareTube() {
        const auto opened = opening(paint(levelOf("ball:4:ABCD,BCDA,CDAB,DABC"), skinOf(3)).image);
        QVERIFY(opened.entries.front().doubts.at(0) == Problem{Code::TubesMayBeMissed});
    }

    void doubtsATubeOfAnOddSize() {
        const auto level = levelOf("ball:4:ABCA,BCAB,CABC,-,-=2+spare");
        const auto opened = opening(paint(level, bareSkin(3)).image);
        QCOMPARE(shapeOf(opened), shapeOf(level));
        QVERIFY(opened.entries.front().doubts == (Problems{{Code::OddTubeSizes, {"5"}}}));
        QVERIFY(opened.screenshot->reading.tubes[4].doubt != vision::SeenTube::Doubt::None &&
                opened.screenshot->reading.tubes[3].doubt == vision::SeenTube::Doubt::None);
    }

    void doubtsAHiddenCellUnderGlare() {
        const auto level = levelOf("pour:4:???A,???B,???C,???D,-,-");
        Painting painting = paint(level, bareSkin(4));
        const QRect cell =
            open::rectOf(opening(painting.image).screenshot->reading.tubes.at(1).cells.at(1).box);
        QPainter{&painting.image}.fillRect(cell, QColor{255, 240, 220, 70});
        const auto opened = opening(painting.image);
        QCOMPARE(shapeOf(opened), shapeOf(level));
        QVERIFY(opened.entries.front().doubts == (Problems{{Code::DoubtfulCells, {1, "2"}}}));
        QVERIFY(opened.screenshot->reading.tubes[1].cells[1].doubtful);
    }

    void locksPadlockedTubes() {
        for (const char* notation :
             {"pour:4:ABCA,BCAB,CABC,-,-,-+locked", "ball:4:ABCA,BCAB,CAB,C,-,-=1+locked"}) {
            for (int seed = 0; seed < 4; ++seed) {
                const auto opened = opening(paint(levelOf(notation), bareSkin(seed)).image);
                QCOMPARE(shapeOf(opened), shapeOf(levelOf(notation)));
                QVERIFY(opened.entries.front().notes == (Problems{{Code::TubesLookLocked, {"6"}}}));
                QVERIFY(opened.entries.front().doubts.empty());
            }
        }
    }

    void locksAShortBarePegAndSaysSo() {
        Random random{1};
        const auto level = levelOf("ball:4:ABCA,BCAB,CABC,-,-,-=1+locked");
        const auto opened = opening(paintPegs(level, randomPegSkin(random)).image);
        QCOMPARE(shapeOf(opened), shapeOf(level));
        QVERIFY(opened.entries.front().doubts == (Problems{{Code::TubesMayBeLocked, {"6"}}}));
    }

    void doubtsPostsThatAreTooLongForTheCounts() {
        Random random{2};
        const auto opened =
            opening(paintPegs(levelOf("ball:6:ABC,BCA,CAB,-"), randomPegSkin(random)).image);
        QCOMPARE(shapeOf(opened), shapeOf(levelOf("ball:3:ABC,BCA,CAB,-")));
        QVERIFY(opened.entries.front().doubts == (Problems{{Code::OddTubeSizes, {"1, 2, 3, 4"}}}));
    }

    void closesCurtainedTubesAndIsNeverSure() {
        // No C shows but on its curtain.
        const auto level = levelOf("pour:4:ABAD,BDAB,????+until.B,????+until.C,-,-");
        for (int seed = 0; seed < 4; ++seed) {
            const auto opened = opening(paint(level, skinOf(seed)).image);
            QCOMPARE(shapeOf(opened), shapeOf(level));
            QVERIFY(!opened.entries.front().error);
            QVERIFY(opened.entries.front().doubts.at(0) ==
                    (Problem{Code::TubesLookCurtained, {"3, 4"}}));
        }
    }

    void readsAWideEmblem() {
        Skin skin = bareSkin(1);
        skin.emblemWidth = 0.86;
        const auto level = levelOf("pour:4:ABAC,BCAB,????+until.B,-,-");
        QCOMPARE(shapeOf(opening(paint(level, skin).image)), shapeOf(level));
    }

    void guessesWhatLiftsAPlainCurtain() {
        Skin skin = skinOf(1);
        skin.showsEmblems = false;
        const auto opened =
            opening(paint(levelOf("ball:4:ABAC,BCAB,????+until.B,-,-"), skin).image);
        QCOMPARE(shapeOf(opened), shapeOf(levelOf("ball:4:ABAC,BCAB,????+after.1,-,-")));
        QVERIFY(opened.screenshot->reading.tubes[2].doubt != vision::SeenTube::Doubt::None);
    }
};

QTEST_MAIN(DoubtsTest)
#include "doubts_test.moc"

#include "vision/peg_painter.h"
#include "vision/readings.h"

#include <QPainter>
#include <QTemporaryFile>
#include <QTest>
#include <QtEndian>

#include <set>

using namespace marblewise;
using namespace marblewise::testing;
using Code = Problem::Code;

class ScreenshotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRandomSkins_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 12; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void readsRandomSkins() {
        const QFETCH(int, seed);
        Random random{static_cast<std::uint64_t>(seed)};
        const Skin skin = randomSkin(random);
        const auto level = randomLevel(random, seed % 2 == 0 ? sort::Rule::Ball : sort::Rule::Pour,
                                       15 * (seed % 3));
        const Painting painting = paint(level, skin);
        const auto opened =
            open::from({.bytes = encoded(painting.image, "jpeg", random.between(50, 95))});
        QCOMPARE(shapeOf(opened), shapeOf(level));
        QVERIFY(!opened.entries.front().error);
        QCOMPARE(open::rowsIn(opened.screenshot->reading).front(), painting.tubesPerRow);
        for (int tube = 0; tube < level.tubeCount(); ++tube) {
            const auto& cells = opened.screenshot->reading.tubes[tube].cells;
            QCOMPARE(std::ssize(cells), level.capacity);
            QVERIFY(painting.tubes[tube].contains(open::rectOf(cells.front().box).center()));
            QVERIFY(painting.tubes[tube].contains(open::rectOf(cells.back().box).center()));
        }
    }

    void readsHalfPlayedLevels_data() {
        QTest::addColumn<QString>("notation");
        QTest::addColumn<int>("liftedTube");
        QTest::addColumn<int>("liftedBall");
        QTest::newRow("merged layers") << "pour:4:AAAB,BB,CCCA,BC,-" << -1 << -1;
        QTest::newRow("no full tube") << "ball:4:ABC,BCA,CAB,AB,C" << -1 << -1;
        QTest::newRow("corks") << "pour:4:AAAA,BCB,DDDD,CBC,CB,-" << -1 << -1;
        QTest::newRow("lifted tube") << "pour:4:ABCA,BCA,CABC,B,-" << 1 << -1;
        QTest::newRow("lifted ball") << "ball:4:ABCA,BCA,CABC,B,-" << -1 << 2;
        QTest::newRow("extra tube") << "ball:4:ABCA,BCAB,CAB,-,-,C=1+spare" << -1 << -1;
        QTest::newRow("short home") << "pour:4:ABCA,BCAB,ABC=3,-,-" << -1 << -1;
        QTest::newRow("mixed heights") << "pour:4:ABC=3,BCABD=5,CDAB,DDBC,-,-" << -1 << -1;
        QTest::newRow("lifted ball, short tube") << "ball:4:ABCA,BCAB,CABC,-,-=3+spare" << -1 << 1;
        QTest::newRow("lifted off a hidden ball") << "ball:4:???A,???B,???C,???D,-,-" << -1 << 2;
        QTest::newRow("hidden balls") << "ball:4:???A,??BB,???C,??A,D,-" << -1 << -1;
        QTest::newRow("hidden layers") << "pour:4:???A,??BB,???C,??A,D,-" << -1 << -1;
    }

    void readsHalfPlayedLevels() {
        const QFETCH(QString, notation);
        const QFETCH(int, liftedTube);
        const QFETCH(int, liftedBall);
        const auto level = levelOf(notation.toStdString());
        Skin skin = skinOf(static_cast<int>(notation.section(u'+', 0, 0).size()));
        skin.hasCorks = true;
        const QImage image =
            paint(level, skin, {.liftedTube = liftedTube, .liftedBall = liftedBall}).image;
        QCOMPARE(shapeOf(open::from({.bytes = encoded(image, "jpeg", 70)})), shapeOf(level));
    }

    // Their counts fit any grid, and the gaps over a shelf look like empty tubes.
    void readsHiddenOpeningsOnShelves() {
        for (int seed = 20; seed < 28; ++seed) {
            Random random{static_cast<std::uint64_t>(seed)};
            Skin skin = randomSkin(random);
            skin.hasShelves = true;
            auto level =
                randomLevel(random, seed % 2 == 0 ? sort::Rule::Ball : sort::Rule::Pour, 0);
            for (sort::Tube& tube : level.tubes) {
                std::fill_n(tube.balls.begin(), std::max(0, tube.size() - 1), Colour::Hidden);
            }
            QCOMPARE(shapeOf(open::from({.image = paint(level, skin).image})), shapeOf(level));
        }
    }

    void readsPegs_data() { readsRandomSkins_data(); }

    void readsPegs() {
        const QFETCH(int, seed);
        Random random{static_cast<std::uint64_t>(seed)};
        PegSkin skin = randomPegSkin(random);
        skin.rowGap = seed % 4 == 0 ? 0.25 : skin.rowGap;
        const auto level = randomLevel(random, sort::Rule::Ball, 15 * (seed % 3));
        const Painting painting = paintPegs(level, skin);
        const auto opened =
            open::from({.bytes = encoded(painting.image, "jpeg", random.between(60, 95))});
        QCOMPARE(shapeOf(opened), shapeOf(level));
        QVERIFY(opened.entries.front().doubts.empty());
        QCOMPARE(open::rowsIn(opened.screenshot->reading).front(), painting.tubesPerRow);
    }

    void readsStaggeredBottles() {
        Skin skin = skinOf(10);
        skin.hasNecks = skin.isStaggered = true;
        skin.hasCorks = false;
        skin.gap = 1.4;
        const auto level = levelOf("pour:4:ABCD,DCBA,-,BADC,CDAB,-");
        const auto opened = open::from({.image = paint(level, skin).image});
        QCOMPARE(shapeOf(opened), shapeOf(level));
        QVERIFY(opened.entries.front().doubts.empty());
    }

    void readsWhiteBallsOnWhite() {
        Skin skin = skinOf(11);
        skin.sky = skin.ground = skin.colours[0] = Qt::white;
        skin.wall = Qt::darkGray;
        skin.pattern = Skin::Pattern::None;
        skin.hasRingedBalls = true;
        skin.isGlossy = skin.hasCorks = false;
        const auto level = levelOf("ball:4:BCAB,CBCB,AAA,C,-");
        QCOMPARE(shapeOf(open::from({.image = paint(level, skin).image})), shapeOf(level));
    }

    void readsOpaqueTubes() {
        for (int seed = 0; seed < 4; ++seed) {
            Skin skin = skinOf(seed);
            skin.sky = skin.ground = {52, 72, 94};
            skin.wall = Qt::white;
            skin.glassOpacity = 255;
            skin.headroom = 0.1;
            const auto level = levelOf("ball:4:ABCD,EFAB,CDEF,BADC,FEBA,DCFE,-,-");
            QCOMPARE(shapeOf(open::from({.image = paint(level, skin).image})), shapeOf(level));
        }
    }

    void readsDitheredPictures() {
        for (int seed = 0; seed < 6; ++seed) {
            const auto level = levelOf(seed % 2 == 0 ? kPlain : "pour:4:ABCA,BCAB,CABC,-,-");
            const QImage image =
                paint(level, skinOf(seed))
                    .image.scaledToWidth(340, Qt::SmoothTransformation)
                    .convertToFormat(QImage::Format_Indexed8,
                                     Qt::PreferDither |
                                         (seed < 3 ? Qt::OrderedDither : Qt::DiffuseDither));
            const auto opened = open::from({.image = image});
            QCOMPARE(shapeOf(opened), shapeOf(level));
            QVERIFY(opened.entries.front().doubts.empty());
        }
    }

    void joinsAColourThatTheFloorDulls() {
        Skin skin = skinOf(1);
        skin.isGlossy = false;
        std::ranges::copy(QList<QColor>{{13, 75, 252}, {239, 46, 34}, {41, 96, 252}, {240, 72, 62}},
                          skin.colours.begin());
        const QImage image = paint(levelOf("pour:4:C??B,D??A,???E,???F,-,-"), skin).image;
        QCOMPARE(shapeOf(open::from({.image = image})),
                 shapeOf(levelOf("pour:4:A??B,B??A,???E,???F,-,-")));
    }

    // Its counts add up for 11 slots too.
    void readsNearlySortedLiquid() {
        const auto level = levelOf("pour:6:-,AAAAA,A,BBBBBB,DDDDDD,CCCCCC");
        const QImage image = paint(level, skinOf(6)).image;
        QCOMPARE(shapeOf(open::from({.bytes = encoded(image, "jpeg", 75)})), shapeOf(level));
    }

    void takesNoOpaqueTubeForACurtain() {
        Skin skin = skinOf(275);
        skin.sky = skin.ground = {32, 50, 46};
        skin.wall = Qt::white;
        skin.glassOpacity = 255;
        skin.headroom = 0.2;
        const auto level =
            levelOf("pour:4:EDII,FHCB,IF,CHCD,DFBB,EGJG,JCIG,AEGA,KHJJ,ADAB,KFKH,K,E");
        QCOMPARE(shapeOf(open::from({.image = paint(level, skin).image})), shapeOf(level));
    }

    void readsHairlineWalls() {
        Skin skin = skinOf(12);
        skin.sky = skin.ground = {205, 210, 245};
        skin.wall = Qt::white;
        skin.wallWidth = 0.012;
        skin.glassOpacity = 0;
        skin.hasRim = skin.isGlossy = false;
        const auto level = levelOf("pour:4:ABCA,BB,CAB,CC,A");
        QCOMPARE(shapeOf(open::from({.image = paint(level, skin).image})), shapeOf(level));
    }

    void namesColoursAsPlayersDo_data() {
        QTest::addColumn<QList<QColor>>("colours");
        QTest::addColumn<QStringList>("names");
        const auto row = [](const char* names, const QList<QColor>& colours) {
            QTest::newRow(names) << colours << QString::fromLatin1(names).split(u',');
        };
        row("blue,purple,red", {{56, 112, 230}, {140, 64, 196}, {228, 84, 88}});
        row("blue,green,orange", {{20, 20, 140}, {120, 220, 136}, {250, 150, 30}});
        row("blue,light blue,grey", {{58, 46, 196}, {86, 164, 230}, {140, 140, 144}});
        row("green,dark green,brown", {{60, 190, 70}, {20, 96, 48}, {126, 74, 20}});
    }

    void namesColoursAsPlayersDo() {
        const QFETCH(QList<QColor>, colours);
        const QFETCH(QStringList, names);
        Skin skin = skinOf(1);
        skin.isGlossy = false;
        std::ranges::copy(colours, skin.colours.begin());
        const auto puzzle =
            open::from({.image = paint(levelOf(kPlain), skin).image}).entries.front().puzzle;
        QVERIFY(puzzle);
        const Balls& first = std::get<sort::Position>(puzzle->opening).tubes[0].balls;
        for (int slot = 0; slot < names.size(); ++slot) {
            QCOMPARE(QString::fromStdString(puzzle->looks.at(first.at(slot)).name), names[slot]);
            QCOMPARE(labelOf(first.at(slot), puzzle->looks), symbolOf(first.at(slot)));
        }
    }

    void takesTheUsersCapacity() {
        const auto level = levelOf("pour:4:AABB,BBCC,CCAA,-,-");
        const QImage image = paint(level, skinOf(9)).image;
        QCOMPARE(shapeOf(open::from({.image = image}, {.capacity = 4})), shapeOf(level));
        QCOMPARE(shapeOf(open::from({.image = image}, {.capacity = 2})),
                 shapeOf(levelOf("pour:2:AB,BC,CA,-,-")));
    }

    void tellsNearOrangesApartAndKeepsTheirLooks() {
        Skin skin = skinOf(1);
        skin.isGlossy = false;
        skin.colours[0] = {240, 136, 40};
        skin.colours[1] = {240, 148, 40};
        const auto opened =
            open::from({.bytes = encoded(paint(levelOf(kPlain), skin).image, "png")});
        QCOMPARE(shapeOf(opened), shapeOf(levelOf(kPlain)));
        const puzzle::Looks looks = opened.entries.front().puzzle->looks;
        QVERIFY(looks.at(Colour{'O'}) == (puzzle::Look{.name = "orange", .rgb = 0xF08828}));
        std::set<std::string> names;
        for (const auto& [colour, look] : looks) {
            names.insert(look.name);
        }
        QCOMPARE(names.size(), 3U);
    }

    void reportsCountsThatAreOff() {
        const auto level = levelOf("ball:4:ABCA,BCAB,CABD,-,-");
        const auto opened = open::from({.image = paint(level, skinOf(2)).image});
        QCOMPARE(shapeOf(opened), shapeOf(level));
        QVERIFY(opened.entries.front().error);
        QVERIFY(opened.screenshot->reading.tubes[2].cells[3].doubtful);
        QVERIFY(opened.entries.front().doubts.at(0) == (Problem{Code::DoubtfulCells, {1, "3"}}));
    }

    void readsOnlyTheBoxAndTakesTheUsersRule() {
        const Painting painting = paint(levelOf("ball:4:ABAB,BABA,-,CDCD,DCCD,-"), skinOf(3));
        const QRect box = (painting.tubes[3] | painting.tubes[5]).toRect();
        const auto opened =
            open::from({.image = painting.image, .box = box}, {.rule = sort::Rule::Run});
        QCOMPARE(shapeOf(opened), shapeOf(levelOf("run:4:CDCD,DCCD,-")));
        QVERIFY(painting.tubes[3].contains(
            open::rectOf(opened.screenshot->reading.tubes[0].box).center()));
        QVERIFY(failsWith(open::from({.image = painting.image, .box = QRect{-90, -90, 50, 50}}),
                          Code::NoLevelInImage));
    }

    void refusesPicturesWithNoLevel() {
        QImage dimmed = paint(levelOf(kPlain), skinOf(4)).image;
        QPainter{&dimmed}.fillRect(dimmed.rect(), QColor{0, 0, 0, 210});
        QImage sliver{20000, 40, QImage::Format_ARGB32};
        sliver.fill(Qt::transparent);
        for (const QImage& image :
             {paint({}, skinOf(5)).image, dimmed, sliver, sliver.copy(0, 0, 1, 1)}) {
            const auto opened = open::from({.image = image});
            QVERIFY(failsWith(opened, Code::NoLevelInImage));
            QCOMPARE(opened.screenshot->image.size(), image.size());
            QVERIFY(opened.screenshot->reading.tubes.empty());
        }
    }

    void refusesDamagedFiles() {
        const QImage image =
            paint(levelOf(kPlain), skinOf(6)).image.scaledToWidth(300, Qt::SmoothTransformation);
        for (const char* format : {"png", "jpeg", "webp"}) {
            const std::string bytes = encoded(image, format);
            QCOMPARE(shapeOf(open::from({.bytes = bytes})), shapeOf(levelOf(kPlain)));
            for (const std::size_t size : {std::size_t{12}, bytes.size() / 2, bytes.size() - 2}) {
                QVERIFY2(
                    failsWith(open::from({.bytes = bytes.substr(0, size)}), Code::ImageIsDamaged),
                    format);
            }
        }
    }

    void judgesSizeByTheHeader() {
        std::string bytes = encoded(paint({}, skinOf(7)).image, "jpeg");
        const std::size_t frame = bytes.find("\xFF\xC0");
        qToBigEndian<quint16>(6000, &bytes[frame + 5]);
        qToBigEndian<quint16>(9000, &bytes[frame + 7]);
        QVERIFY(open::from({.bytes = bytes}).entries.front().error ==
                (Problem{Code::ImageTooLarge, {9000, 6000, 50}}));
    }

    void opensFilesLargerThanAnyText() {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(
            QByteArray::fromStdString(encoded(paint(levelOf(kPlain), skinOf(8)).image, "png")));
        QVERIFY(file.resize(paste::kMaxTextBytes + 1));
        QCOMPARE(shapeOf(open::from({file.fileName()})), shapeOf(levelOf(kPlain)));
    }

    void stops() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(
            !open::from({.image = paint(levelOf(kPlain), skinOf(8)).image}, {}, source.get_token())
                 .entries.front()
                 .puzzle);
    }
};

QTEST_MAIN(ScreenshotTest)
#include "screenshot_test.moc"

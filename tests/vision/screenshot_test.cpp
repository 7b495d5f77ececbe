#include "open/open.h"
#include "sort/notation.h"
#include "vision/painter.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryFile>
#include <QTest>
#include <QtEndian>

#include <set>

using namespace marblewise;
using namespace marblewise::testing;
using Code = Problem::Code;

namespace {

std::string encoded(const QImage& image, const char* format, int quality = -1) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data().toStdString();
}

sort::Position levelOf(std::string_view notation) {
    return *sort::parseDraft(notation);
}

/// Its notation, with the colours lettered in the order in which they appear.
QString shapeOf(sort::Position level) {
    std::map<Colour, Colour> letters;
    for (sort::Tube& tube : level.tubes) {
        for (Colour& ball : tube.balls) {
            if (ball != Colour::Hidden) {
                ball = letters.try_emplace(ball, static_cast<Colour>('A' + letters.size()))
                           .first->second;
            }
        }
    }
    return QString::fromStdString(sort::notationOf(level));
}

QString shapeOf(const open::Opened& opened) {
    const auto& puzzle = opened.entries.front().puzzle;
    return puzzle ? shapeOf(std::get<sort::Position>(puzzle->opening)) : QString{};
}

bool failsWith(const open::Opened& opened, Code code) {
    const auto& error = opened.entries.front().error;
    return error && error->code == code;
}

Skin skinOf(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    return randomSkin(random);
}

constexpr std::string_view kPlain = "ball:4:ABCA,BCAB,CABC,-,-";

} // namespace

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
        QCOMPARE(opened.screenshot->tubesPerRow, painting.tubesPerRow);
        for (int tube = 0; tube < level.tubeCount(); ++tube) {
            const auto& cells = opened.screenshot->tubes[tube].cells;
            QCOMPARE(std::ssize(cells), level.capacity);
            QVERIFY(painting.tubes[tube].contains(cells.front().rect.center()));
            QVERIFY(painting.tubes[tube].contains(cells.back().rect.center()));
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
        QTest::newRow("extra tube") << "ball:4:ABCA,BCAB,CAB,-,-,C=1" << -1 << -1;
        QTest::newRow("mixed heights") << "pour:4:ABC=3,BCABD=5,CDAB,DDBC,-,-" << -1 << -1;
        QTest::newRow("lifted ball, short tube") << "ball:4:ABCA,BCAB,CABC,-,-=3" << -1 << 1;
        QTest::newRow("lifted off a hidden ball") << "ball:4:???A,???B,???C,???D,-,-" << -1 << 2;
        QTest::newRow("hidden balls") << "ball:4:???A,??BB,???C,??A,D,-" << -1 << -1;
        QTest::newRow("hidden layers") << "pour:4:???A,??BB,???C,??A,D,-" << -1 << -1;
    }

    void readsHalfPlayedLevels() {
        const QFETCH(QString, notation);
        const QFETCH(int, liftedTube);
        const QFETCH(int, liftedBall);
        const auto level = levelOf(notation.toStdString());
        Skin skin = skinOf(static_cast<int>(notation.size()));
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
        QVERIFY(opened.screenshot->tubes[2].cells[3].doubtful);
        QVERIFY(opened.entries.front().notes.at(0) == (Problem{Code::DoubtfulCells, {1, "3"}}));
    }

    void readsOnlyTheBoxAndTakesTheUsersRule() {
        const Painting painting = paint(levelOf("ball:4:ABAB,BABA,-,CDCD,DCCD,-"), skinOf(3));
        const QRect box = (painting.tubes[3] | painting.tubes[5]).toRect();
        const auto opened =
            open::from({.image = painting.image, .box = box}, {.rule = sort::Rule::Run});
        QCOMPARE(shapeOf(opened), shapeOf(levelOf("run:4:CDCD,DCCD,-")));
        QVERIFY(painting.tubes[3].contains(opened.screenshot->tubes[0].rect.center()));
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
            QVERIFY(opened.screenshot->tubes.empty());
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

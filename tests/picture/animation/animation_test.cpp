#include "art/pace.h"
#include "picture/animation/animation.h"
#include "picture/animation/frame_renderer.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace marblewise;
using namespace marblewise::art;
using namespace marblewise::picture;

namespace {

ExportContent contentFor(const QString& position, const QString& moves) {
    ExportContent content{.puzzle = {*puzzle::parsePosition(position.toStdString())},
                          .outcome = {search::Status::BestFound}};
    for (const QString& move : moves.split(u' ', Qt::SkipEmptyParts)) {
        content.outcome.moves.push_back(
            *puzzle::parseMove(puzzle::gameOf(content.puzzle.opening), move.toStdString()));
    }
    return content;
}

Options animated(Format format, Ground ground = Ground::Light, double scale = 1) {
    return {.kind = Kind::Animation, .format = format, .ground = ground, .scale = scale};
}

std::vector<Frame> shotsOf(const ExportContent& content) {
    std::vector<Frame> frames;
    playStoryboard(content, *animatedBoardFor(content, {}), [&](const Frame& frame) {
        frames.push_back(frame);
        return true;
    });
    return frames;
}

/// An export, as Qt's own GIF and WebP plugins read it.
struct Movie {
    QList<QImage> decodedFrames;
    QList<int> delays;
    int loops = 0;

    Movie(const ExportContent& content, const Options& options) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("movie." + endingOf(options.format));
        QCOMPARE(exportTo(path, content, options).value_or(QString{}), QString{});
        QImageReader reader{path};
        QCOMPARE(reader.format(), endingOf(options.format).toLatin1());
        for (int left = reader.imageCount(); left > 0; --left) {
            decodedFrames += reader.read().convertToFormat(QImage::Format_ARGB32);
            delays += reader.nextImageDelay();
        }
        loops = reader.loopCount();
    }
};

/// The symbol of the colour whose hue is most common around the point, or '-' if all is grey.
QChar colourAround(const QImage& decoded, QPoint centre) {
    constexpr int kReach = 11;
    std::map<char, int> votes{{'-', kReach * kReach}};
    for (int y = -kReach; y <= kReach; ++y) {
        for (int x = -kReach; x <= kReach; ++x) {
            const QColor pixel = decoded.pixelColor(centre + QPoint{x, y});
            for (const char symbol : {'R', 'Y', 'B', 'G'}) {
                const int apart = std::abs(pixel.hue() - styleOf(Colour{symbol}).fill.hue());
                votes[symbol] += pixel.saturation() > 100 && std::min(apart, 360 - apart) < 12;
            }
        }
    }
    return QLatin1Char{
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first};
}

/// What the decoded has in the seats that `wanted` lists, as in "RB,Y-".
QString seatsIn(const QImage& decoded, const ExportContent& content, const QString& wanted) {
    const auto board = animatedBoardFor(content, {});
    const FrameRenderer renderer{content, {}, *board, kAnimationZoom};
    QStringList holders = wanted.split(u',');
    for (int holder = 0; holder < holders.size(); ++holder) {
        const int size = static_cast<int>(holders[holder].size());
        for (int slot = 0; slot < size; ++slot) {
            holders[holder][slot] =
                colourAround(decoded, renderer.centreOf(board->resting({}, {holder, slot, size})));
        }
    }
    return holders.join(u',');
}

struct Likeness {
    double decibels; ///< PSNR, of the opaque pixels.
    int wrongCover;  ///< Pixels that are clear in one and not in the other.
};

Likeness likenessOf(const QImage& decoded, const QImage& truth) {
    const auto* seen = reinterpret_cast<const QRgb*>(decoded.constBits());
    const auto* right = reinterpret_cast<const QRgb*>(truth.constBits());
    const int pixels = truth.width() * truth.height();
    double error = 0;
    int wrongCover = 0;
    for (int at = 0; at < pixels; ++at) {
        if (seen[at] != right[at]) {
            wrongCover += seen[at] >> 31 != right[at] >> 31;
            for (int shift = 0; shift < 24 && qAlpha(right[at]) == 255; shift += 8) {
                error +=
                    std::pow(((seen[at] >> shift) & 255) * 1.0 - ((right[at] >> shift) & 255), 2);
            }
        }
    }
    return {10 * std::log10(255.0 * 255 * 3 * pixels / error), wrongCover};
}

const QString kCascade = "zuma:GRRBBRY/BY";
const QString kTubes = ":3:RBB,BRR,-";

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCurtainLiftsOnceItsBallHasLanded() {
        const std::vector<Frame> frames = shotsOf(contentFor("sort:ball:2:R,R,GG+until.R", "1-2"));
        const auto isLifting = [](const Frame& frame) {
            return frame.marks.at(2).marks.lifted > 0;
        };
        const auto first = std::ranges::find_if(frames, isLifting);
        QVERIFY(first != frames.end() && first->sprites == frames.back().sprites);
        QCOMPARE_LT(first->marks[2].marks.lifted, 0.5);
        QCOMPARE(frames.back().marks[2].marks.lifted, 1);
    }

    void drainedBallsLeaveFromBelow() {
        const std::vector<Frame> frames = shotsOf(contentFor("sort:drain:2:RG,GR,-", "1-3"));
        QCOMPARE_GT(frames[3].sprites[0].centre.y(), frames[0].sprites[0].centre.y());
        QCOMPARE(frames.back().sprites[1].centre, frames[0].sprites[0].centre);
    }

    void theAnyHandIsFilledUp() {
        const std::vector<Frame> frames = shotsOf(contentFor("zuma:R/*", "W@0 R@0"));
        QCOMPARE(std::ranges::count(frames.back().sprites, 1, &Sprite::opacity), 3 + 3);
    }

    void showsTheGameFromStartToEnd_data() {
        QTest::addColumn<Options>("options");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("last");
        QTest::addColumn<int>("milliseconds");
        const auto sum = [](std::chrono::milliseconds time) {
            return static_cast<int>(time.count());
        };
        for (const Format format : {Format::Gif, Format::Webp}) {
            const auto row = [&](const char* name, Ground ground) -> QTestData& {
                return QTest::addRow("%s %s", name, qPrintable(endingOf(format)))
                       << animated(format, ground);
            };
            row("cascade", Ground::Light) << kCascade << "B@3" << "GRRBBRY,BY" << "GY,Y"
                                          << sum(3 * pace::kTravel + 2 * pace::kFlash);
            row("opening", Ground::Transparent)
                << "zuma:BRRRY/G" << "" << "BRRRY,G" << "BY,G" << sum(pace::kTravel + pace::kFlash);
            row("balls", Ground::Dark) << "sort:ball" + kTubes << "1-3" << "RBB,BRR,---"
                                       << "RB-,BRR,B--" << sum(pace::kFlight);
            row("pour", Ground::Transparent)
                << "sort:pour" + kTubes << "1-3 2-1 2-3"
                << "RBB,BRR,---" << "RRR,---,BBB"
                << sum(3 * pace::kPour + 2 * pace::kRest + 2 * pace::kLift);
        }
    }

    void showsTheGameFromStartToEnd() {
        QFETCH(Options, options);
        QFETCH(QString, position);
        QFETCH(QString, moves);
        QFETCH(QString, first);
        QFETCH(QString, last);
        QFETCH(int, milliseconds);
        const ExportContent content = contentFor(position, moves);
        const Movie movie{content, options};

        QCOMPARE(movie.decodedFrames.size(), std::ssize(shotsOf(content)));
        QCOMPARE(movie.loops, -1);
        QCOMPARE(movie.delays.first(), 1500);
        QCOMPARE(movie.delays.last(), 2500);
        QCOMPARE_GE(std::ranges::min(movie.delays), 20);
        QCOMPARE(std::reduce(movie.delays.begin(), movie.delays.end()), 4000 + milliseconds);

        QCOMPARE(seatsIn(movie.decodedFrames.first(), content, first), first);
        QCOMPARE(seatsIn(movie.decodedFrames.last(), content, last), last);
        QCOMPARE(qAlpha(movie.decodedFrames.last().pixel(0, 0)),
                 options.ground == Ground::Transparent ? 0 : 255);
        const QSize size = movie.decodedFrames.first().size();
        const Preview preview = previewOf(content, options, {300, 200});
        QVERIFY(
            preview.facts.startsWith(QString{"%1 × %2 px"}.arg(size.width()).arg(size.height())));
        QCOMPARE(preview.image.size().boundedTo({300, 200}), preview.image.size());
        QVERIFY(!preview.image.isNull() && !preview.refusal);
    }

    void patchesAddUpToWholeFrames_data() {
        QTest::addColumn<Options>("options");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("moves");
        for (const Format format : {Format::Gif, Format::Webp}) {
            for (const Ground ground : {Ground::Dark, Ground::Transparent}) {
                const auto row = [&](const char* name, double scale) -> QTestData& {
                    return QTest::addRow("%s %s %d", name, qPrintable(endingOf(format)),
                                         static_cast<int>(ground))
                           << animated(format, ground, scale);
                };
                row("wrapped row", 0.7) << "zuma:" + QString{"RRBYG"}.repeated(11) + "/R" << "R@26";
                row("pour", 1) << "sort:pour:2:AB+only.A,BA,-" << "1-3 2-1";
                row("twelve colours", 1)
                    << "sort:ball:4:ABCD,EFGH,IJKL,BADC,FEHG,JILK,CDAB,GHEF,KLIJ,DCBA,HGFE,LKJI,-,-"
                    << "1-14";
            }
        }
    }

    void patchesAddUpToWholeFrames() {
        QFETCH(Options, options);
        QFETCH(QString, position);
        QFETCH(QString, moves);
        const ExportContent content = contentFor(position, moves);
        const Movie movie{content, options};
        const std::vector<Frame> frames = shotsOf(content);
        QCOMPARE(movie.decodedFrames.size(), std::ssize(frames));
        const auto board = animatedBoardFor(content, options);
        for (qsizetype decoded = movie.decodedFrames.size() - 1; decoded >= 0; decoded -= 3) {
            FrameRenderer fresh{content, options, *board, options.scale * kAnimationZoom};
            fresh.moveTo(frames[decoded]);
            const QImage truth = fresh.render().convertToFormat(QImage::Format_ARGB32);
            QCOMPARE(movie.decodedFrames[decoded].size(), truth.size());
            const Likeness likeness = likenessOf(movie.decodedFrames[decoded], truth);
            QCOMPARE(likeness.wrongCover, 0);
            QCOMPARE_GT(likeness.decibels, options.format == Format::Gif ? 38 : 99);
        }
    }

    void gifDoesNotFlicker() {
        const ExportContent content = contentFor("sort:ball" + kTubes, "1-3 1-3");
        const Movie movie{content, animated(Format::Gif)};
        const auto board = animatedBoardFor(content, {});
        const FrameRenderer renderer{content, {}, *board, kAnimationZoom};
        const auto faceAt = [&](const QImage& decoded, Place place) {
            return decoded.copy(
                {renderer.centreOf(board->resting({}, place)) - QPoint{10, 10}, QSize{20, 20}});
        };
        for (const QImage& decoded : movie.decodedFrames) {
            QCOMPARE(faceAt(decoded, {1, 0}), faceAt(movie.decodedFrames.first(), {1, 0}));
        }
        QCOMPARE(faceAt(movie.decodedFrames.last(), {2, 0}),
                 faceAt(movie.decodedFrames.first(), {0, 2}));
    }

    void ringsAGroupAndThenFadesIt() {
        QStringList states;
        for (const Frame& frame : shotsOf(contentFor(kCascade, "B@3"))) {
            const auto count = [&](auto test) {
                return std::ranges::count_if(frame.sprites, test);
            };
            states += QString{"%1 whole, %2 ringed"}
                          .arg(count([](const Sprite& each) { return each.opacity == 1; }))
                          .arg(count([](const Sprite& each) {
                              return each.form == Sprite::Form::RingedBall;
                          }));
        }
        states.erase(std::unique(states.begin(), states.end()), states.end());
        QCOMPARE(states.join("; "), "9 whole, 0 ringed; 9 whole, 3 ringed; 6 whole, 3 ringed; "
                                    "6 whole, 0 ringed; 6 whole, 3 ringed; 3 whole, 3 ringed; "
                                    "3 whole, 0 ringed");
    }

    void thePaceSetsTheRests() {
        Options slow = animated(Format::Gif);
        slow.pace = std::chrono::seconds{5};
        QVERIFY(Movie(contentFor("zuma:R/RR", "R@0 R@0"), slow)
                    .delays.contains(5000 - pace::kTravel.count()));
    }

    void namesEachMove() {
        ExportContent content = contentFor("sort:pour" + kTubes, "1-3 2-1");
        content.playedFirst = 1;
        QStringList headings;
        for (const Frame& frame : shotsOf(content)) {
            headings += frame.heading;
        }
        headings.removeDuplicates();
        QCOMPARE(headings, (QStringList{"Start", "1 / 2, by the player: 1 → 3, blue ×2",
                                        "2 / 2: 2 → 1, red ×2"}));
    }

    void showsAnUnsolvablePuzzleAsItStands() {
        ExportContent content = contentFor("zuma:RRB/Y", "");
        content.outcome.status = search::Status::Unsolvable;
        for (const Format format : {Format::Gif, Format::Webp}) {
            const Movie movie{content, animated(format)};
            QCOMPARE(movie.decodedFrames.size(), 1);
            QCOMPARE(seatsIn(movie.decodedFrames.first(), content, "RRB,Y"), "RRB,Y");
        }
    }

    void cancelsAtOnceAndKeepsTheOldFile() {
        for (const Format format : {Format::Gif, Format::Webp}) {
            const QTemporaryDir folder;
            QFile old{folder.filePath("old." + endingOf(format))};
            QVERIFY(old.open(QIODevice::WriteOnly) && old.write("old") == 3);
            old.close();
            std::stop_source stop;
            QList<double> shares;
            QVERIFY(exportTo(old.fileName(), contentFor(kCascade, "B@3"), animated(format),
                             stop.get_token(), [&](double share) {
                                 shares += share;
                                 if (share > 0.3) {
                                     stop.request_stop();
                                 }
                             }));
            QVERIFY(std::ranges::is_sorted(shares));
            QCOMPARE(std::ranges::count_if(shares, [](double share) { return share > 0.3; }), 1);
            QCOMPARE(QDir{folder.path()}.entryList(QDir::Files | QDir::Hidden).size(), 1);
            QVERIFY(old.open(QIODevice::ReadOnly));
            QCOMPARE(old.readAll(), "old");
        }
    }

    void noticesAFullDisk() {
        class FullDisk : public QBuffer {
            qint64 writeData(const char* data, qint64 size) override {
                return pos() + size > 5000 ? -1 : QBuffer::writeData(data, size);
            }
        };
        for (const Format format : {Format::Gif, Format::Webp}) {
            FullDisk disk;
            QVERIFY(disk.open(QIODevice::WriteOnly));
            QVERIFY(!writeAnimation(disk, contentFor(kCascade, ""), animated(format),
                                    [](double) { return true; }));
        }
    }

    void refusesWhatIsTooLarge() {
        const QTemporaryDir folder;
        const ExportContent wide = contentFor("zuma:" + QString{"RB"}.repeated(250) + "/Y", "Y@0");
        const Options huge = animated(Format::Gif, Ground::Light, 4);
        const auto refusal = exportTo(folder.filePath("huge.gif"), wide, huge);
        QVERIFY(refusal && refusal->contains("scale of at most 2."));
        QCOMPARE(previewOf(wide, huge, {300, 200}).refusal, refusal);
        QVERIFY(!previewOf(wide, animated(Format::Gif, Ground::Light, 2), {}).refusal);
        QVERIFY(QDir{folder.path()}.isEmpty());

        const ExportContent endless =
            contentFor("sort:ball:2:R,R", QString{"1-2 2-1 "}.repeated(600));
        QVERIFY(previewOf(endless, animated(Format::Webp), {})
                    .refusal.value_or("")
                    .contains("a sheet"));
    }
};

QTEST_MAIN(AnimationTest)
#include "animation_test.moc"

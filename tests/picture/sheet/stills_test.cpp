#include "picture/export.h"
#include "picture/sheet/layout.h"

#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace marblewise;
using namespace marblewise::art;
using namespace marblewise::picture;

namespace {

ExportContent contentFor(const std::string& notation, const QString& moves,
                         search::Status status = search::Status::Optimal) {
    ExportContent content{.puzzle = {*puzzle::parsePosition(notation)}, .outcome = {status}};
    for (const QString& move : moves.split(' ', Qt::SkipEmptyParts)) {
        content.outcome.moves.push_back(
            *puzzle::parseMove(puzzle::gameOf(content.puzzle.opening), move.toStdString()));
    }
    return content;
}

ExportContent cascade() {
    return contentFor("zuma:WWRRBBWW/RBY", "R@2 B@2");
}

ExportContent pouring() {
    return contentFor("sort:pour:3:RBB,BRR,-", "1-3 2-1 2-3");
}

ExportContent longSort(int moves = 60) {
    return contentFor("sort:ball:4:ABCD,EFGH,IJKL,BADC,FEHG,JILK,CDAB,GHEF,KLIJ,DCBA,HGFE,LKJI,-,-",
                      "1-13 " + QString{"13-14 14-13 "}.repeated(moves / 2 - 1) + "13-14",
                      search::Status::BestFound);
}

/// One move that sets off a wave for each three balls.
ExportContent avalanche(int waves) {
    std::string row = "OO";
    for (int wave = 1; wave < waves; ++wave) {
        const char symbol = "RYBGW"[wave % 5];
        row.insert(0, 2, symbol);
        row += symbol;
    }
    return contentFor("zuma:" + row + "/O", QString{"O@%1"}.arg(2 * waves));
}

/// What a page holds, in the page's own units.
struct Drawn {
    struct Filling {
        QRectF box;
        BallStyle style;
    };
    std::vector<Filling> fillings;
    std::vector<QRectF> plates;
    QStringList texts;

    explicit Drawn(const Block& page) { collect(page, {}); }

    void collect(const Block& block, const QTransform& place) {
        for (const Shape& shape : block.shapes) {
            if (const auto* ball = std::get_if<Ball>(&shape)) {
                fillings.push_back({place.mapRect(ball->square), ball->style});
            } else if (const auto* layer = std::get_if<Layer>(&shape)) {
                fillings.push_back({place.mapRect(layer->place.box), layer->style});
            } else if (const auto* plate = std::get_if<Plate>(&shape)) {
                plates.push_back(place.mapRect(plate->box));
            } else if (const auto* label = std::get_if<Label>(&shape)) {
                texts += label->text;
            } else if (const auto* inset = std::get_if<Inset>(&shape)) {
                collect(*inset->block, QTransform{place}
                                           .translate(inset->topLeft.x(), inset->topLeft.y())
                                           .scale(inset->scale, inset->scale));
            }
        }
    }

    QString symbols() const {
        QString text;
        for (const Filling& filling : fillings) {
            text += filling.style.symbol;
        }
        return text;
    }
};

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

bool save(const QString& path, const QByteArray& bytes) {
    QFile file{path};
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

/// Every file and folder below, with a hash of its content.
QStringList inventoryOf(const QString& folder) {
    QStringList lines;
    for (const QFileInfo& entry :
         QDir{folder}.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        lines += entry.fileName() + ' ' + QString::number(qHash(contentOf(entry.filePath())));
        lines += entry.isDir() ? inventoryOf(entry.filePath()) : QStringList{};
    }
    return lines;
}

/// Empty if the reader fails or complains.
QByteArray outputOf(const QString& reader, const QStringList& arguments) {
    QProcess process;
    process.start(reader, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        qWarning() << reader << process.errorString() << process.readAllStandardError();
        return {};
    }
    return process.readAllStandardOutput();
}

QString pdfFact(const QString& path, const QString& name) {
    return QRegularExpression{name + ": +(.*)"}
        .match(QString{outputOf("pdfinfo", {path})})
        .captured(1);
}

/// A page as a reader other than Marblewise draws it. A PDF has three pixels to the point.
QImage readBack(const QString& path, const Options& options, int page) {
    const QString number = QString::number(page + 1);
    if (options.format == Format::Pdf) {
        return QImage::fromData(
            outputOf("pdftoppm", {"-r", "216", "-f", number, "-l", number, path}));
    }
    const QString file =
        goesIntoFolder(options)
            ? path + "/slide-" + number.rightJustified(3, '0') + '.' + endingOf(options.format)
            : path;
    return options.format == Format::Svg ? QImage::fromData(outputOf("rsvg-convert", {file}))
                                         : QImage{file};
}

double distance(const QColor& one, const QColor& other) {
    return std::hypot(one.red() - other.red(), one.green() - other.green(),
                      one.blue() - other.blue());
}

} // namespace

class StillsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readersSeeEveryBallInItsPlace_data() {
        QTest::addColumn<ExportContent>("content");
        QTest::addColumn<Options>("options");
        QTest::addColumn<int>("width");
        int turn = 0;
        for (const auto& [kind, name, zumaWidth, sortWidth] :
             {std::tuple{Kind::Sheet, "sheet", 1566, 2616},
              {Kind::Slides, "slides", 1920, 1920},
              {Kind::MoveList, "list", 1080, 1080},
              {Kind::Position, "position", 1368, 1368}}) {
            for (const Format format : formatsOf(kind)) {
                const int pdfWidth = kind == Kind::Slides ? 2880 : 1785;
                for (const bool isZuma : {true, false}) {
                    const Options options{
                        .kind = kind, .format = format, .ground = static_cast<Ground>(turn++ % 3)};
                    QTest::addRow("%s %s %s", isZuma ? "zuma" : "sort", name,
                                  qPrintable(endingOf(format)))
                        << (isZuma ? cascade() : pouring()) << options
                        << (format == Format::Pdf ? pdfWidth
                            : isZuma              ? zumaWidth
                                                  : sortWidth);
                }
            }
        }
        QTest::newRow("60 moves svg") << longSort() << Options{.format = Format::Svg} << 1540;
        QTest::newRow("60 moves pdf") << longSort() << Options{.format = Format::Pdf} << 1785;
        QTest::newRow("60 moves list") << longSort() << Options{.kind = Kind::MoveList} << 1080;
        QTest::newRow("102 balls letter")
            << avalanche(34) << Options{.format = Format::Pdf, .paper = Paper::Letter} << 1836;
        QTest::newRow("scaled") << cascade() << Options{.scale = 1.5} << 2349;
    }
    void readersSeeEveryBallInItsPlace() {
        QFETCH(ExportContent, content);
        QFETCH(Options, options);
        QFETCH(int, width);
        const QTemporaryDir folder;
        const QString path = folder.filePath("%1 picture");
        std::vector<double> shares;
        QCOMPARE(
            exportTo(path, content, options, {}, [&](double share) { shares.push_back(share); })
                .value_or(""),
            "");
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);

        const Document document = documentOf(content, options);
        const int page = static_cast<int>(document.pages.size() / 2);
        const QImage image = readBack(path, options, page);
        const double scale = width / document.size.width();
        QCOMPARE(image.size(), (document.size * scale).toSize());
        const Drawn drawn{document.pages[page]};
        QVERIFY(!drawn.fillings.empty());
        for (const auto& [box, style] : drawn.fillings) {
            // Beside the letter, and out of the gloss.
            const QPointF place = box.center() + QPointF{-0.33, 0.05} * box.width();
            QCOMPARE_LT(distance(image.pixelColor((place * scale).toPoint()), style.fill), 60.0);
        }
        const QColor corner = image.pixelColor(image.width() - 1, image.height() - 1);
        if (options.ground != Ground::Transparent) {
            QCOMPARE(corner.name(), options.ground == Ground::Dark ? "#15181f" : "#f4f1ea");
        } else if (options.format != Format::Pdf) {
            QCOMPARE(corner.alpha(), 0);
        }
    }

    void pagesCutNoStep_data() {
        QTest::addColumn<ExportContent>("content");
        QTest::addColumn<Paper>("paper");
        QTest::addColumn<QString>("size");
        QTest::addColumn<int>("pages");
        QTest::addColumn<int>("balls");
        QTest::newRow("short") << cascade() << Paper::A4 << "595 x 842" << 1 << 35;
        QTest::newRow("60 moves") << longSort() << Paper::Letter << "612 x 792" << 7 << 61 * 48;
        QTest::newRow("a cascade longer than a page")
            << avalanche(34) << Paper::A4 << "595 x 842" << 6 << 102 + 3 * 34 * 35 / 2;
    }
    void pagesCutNoStep() {
        QFETCH(ExportContent, content);
        QFETCH(Paper, paper);
        QFETCH(QString, size);
        QFETCH(int, pages);
        QFETCH(int, balls);
        const Options options{.format = Format::Pdf, .paper = paper};
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pdf");
        QCOMPARE(exportTo(path, content, options).value_or(""), "");
        QCOMPARE(pdfFact(path, "Pages").toInt(), pages);
        QVERIFY(pdfFact(path, "Page size").startsWith(size));
        QVERIFY(previewOf(content, options, {}).facts.startsWith(QString{"%1 page"}.arg(pages)));

        const Document document = documentOf(content, options);
        const QRectF printed =
            QRectF{{}, document.size} - QMarginsF{30, 30, 30, 30} / document.density;
        for (const Block& page : document.pages) {
            const Drawn drawn{page};
            QVERIFY(std::ranges::all_of(drawn.plates,
                                        [&](const QRectF& box) { return printed.contains(box); }));
            for (const auto& filling : drawn.fillings) {
                QCOMPARE_GT(filling.box.width() * document.density, 9.0); // Points: over 3 mm.
                --balls;
            }
        }
        QCOMPARE(balls, 0);
    }

    void aSheetNumbersEveryBallOfTheRow() {
        const Document document = documentOf(avalanche(34), {});
        QSet<QString> labels;
        const std::function<void(const Block&)> collect = [&](const Block& block) {
            for (const Shape& shape : block.shapes) {
                if (const auto* label = std::get_if<Label>(&shape)) {
                    labels += label->text;
                } else if (const auto* inset = std::get_if<Inset>(&shape)) {
                    collect(*inset->block);
                }
            }
        };
        collect(document.pages[0]);
        for (int ball = 1; ball <= 102; ++ball) {
            QVERIFY2(labels.contains(QString::number(ball)), qPrintable(QString::number(ball)));
        }
    }

    void slidesAskFirstThenShowEachWaveAtOneSize() {
        const Options options{.kind = Kind::Slides, .format = Format::Pdf};
        const Document document = documentOf(cascade(), options);
        QStringList shown;
        for (const Block& page : document.pages) {
            const Drawn drawn{page};
            shown += drawn.symbols();
            for (const auto& filling : drawn.fillings) {
                QCOMPARE(qRound(filling.box.width()), 108);
            }
        }
        QCOMPARE(shown, (QStringList{"WWRRBBWWRBY", "WWRRRBBWWBY", "WWBBBWWY", "WWWWY", "Y"}));

        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pdf");
        QVERIFY(!exportTo(path, longSort(), options));
        QCOMPARE(pdfFact(path, "Pages"), "62");
        const QStringList texts = QString{outputOf("pdftotext", {path, "-"})}.split('\f');
        QVERIFY(texts[0].contains("How few moves") && !texts[0].contains("60"));
        QVERIFY(texts[1].contains("not proved"));
        QVERIFY(texts[61].contains("not proved"));
    }

    void anUnsolvablePuzzleHasItsVerdictInEveryKindThatTellsOne() {
        const ExportContent content = contentFor("zuma:WRRBBW/RB", "", search::Status::Unsolvable);
        for (const Kind kind : {Kind::Sheet, Kind::Slides, Kind::MoveList}) {
            const Drawn last{documentOf(content, {.kind = kind}).pages.back()};
            QVERIFY(last.texts.contains("No solution"));
            QCOMPARE(last.symbols(), "WRRBBWRB");
        }
    }

    void moveListNamesTubesColourAndAmount() {
        const QString sort =
            Drawn{documentOf(pouring(), {.kind = Kind::MoveList}).pages[0]}.texts.join(' ');
        QVERIFY2(sort.endsWith("1. 1 → 3 ×2 blue 2. 2 → 1 ×2 red 3. 2 → 3 blue"), qPrintable(sort));
        const Drawn zuma{documentOf(cascade(), {.kind = Kind::MoveList}).pages[0]};
        QVERIFY(zuma.texts.join(' ').endsWith("1. red after ball 2 2. blue after ball 2"));
        QCOMPARE(zuma.symbols(), "WWRRBBWWRBY" + QString{"WWRRBR"} + "WWBBWB");
    }

    void positionGivesNothingAway() {
        ExportContent content = cascade();
        content.shownMoves = 1;
        const Drawn drawn{documentOf(content, {.kind = Kind::Position}).pages[0]};
        QCOMPARE(drawn.symbols(), "WWBBWWBY");
        QVERIFY(drawn.texts.filter("Shortest").isEmpty());

        const QTemporaryDir folder;
        QVERIFY(!exportTo(folder.filePath("a.png"), content, {.kind = Kind::Position}));
        QVERIFY(*pictureOf(content, {.kind = Kind::Position, .format = Format::Pdf}) ==
                QImage{folder.filePath("a.png")});
    }

    void titlesStayText_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("start");
        QTest::newRow("markup") << "<b>&\"" << "<b>&\"";
        QTest::newRow("placeholders") << "%1 %2 ]]> 关卡" << "%1 %2 ]]> 关卡";
        QTest::newRow("controls") << QString{"a\x01\n\x1b"
                                             "b"} +
                                         QChar{0} + QChar{0xffff} + 'c' + QChar{0xd800}
                                  << "a b c";
        QTest::newRow("only controls") << "\x02\t" << "Zuma";
        QTest::newRow("very long") << QString{"long "}.repeated(100'000) << "long long";
    }
    void titlesStayText() {
        QFETCH(QString, title);
        QFETCH(QString, start);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.svg");
        const Options options{.title = title, .format = Format::Svg};
        QVERIFY(!exportTo(path, cascade(), options));
        QXmlStreamReader xml{contentOf(path)};
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                texts += xml.readElementText();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY2(texts.value(0).startsWith(start), qPrintable(texts.value(0)));
        QVERIFY(texts.value(3).startsWith("Shortest") || texts.value(1).startsWith("Shortest"));
        QVERIFY(!readBack(path, options, 0).isNull());
    }

    void vectorFilesStoreEachBallOnce() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        for (const Format format : {Format::Pdf, Format::Svg}) {
            QVERIFY(!exportTo(path, longSort(), {.format = format}));
            QCOMPARE_LT(contentOf(path).size(), 500'000);
        }
        QVERIFY(!contentOf(path).contains("<image"));
    }

    void aFolderLosesStaleSlidesAndNothingElse() {
        const QTemporaryDir parent;
        const QDir folder{parent.filePath("[talk]")};
        const Options options{.kind = Kind::Slides, .format = Format::Svg};
        QVERIFY(!exportTo(folder.path(), longSort(10), options));
        const QStringList others{"notes.txt", "slide-000.svg", "slide-009.png", "slide-2024.svg"};
        for (const QString& name : others) {
            QVERIFY(save(folder.filePath(name), "mine"));
        }
        QCOMPARE(std::ssize(filesOf(folder.path(), cascade(), options)), 12);
        QVERIFY(!exportTo(folder.path(), cascade(), options));
        QCOMPARE(std::ssize(filesOf(folder.path(), cascade(), options)), 5);
        QCOMPARE(inventoryOf(folder.path()).size(), 5 + others.size());
        for (const QString& name : others) {
            QCOMPARE(contentOf(folder.filePath(name)), "mine");
        }

        // The seventh slide cannot take its place, after six have taken theirs.
        QVERIFY(folder.mkdir("slide-007.svg"));
        const QStringList before = inventoryOf(parent.path());
        QVERIFY(exportTo(folder.path(), longSort(10), options).value_or("").contains("slide-007"));
        QCOMPARE(inventoryOf(parent.path()), before);
    }

    void aSurplusSlideStaysUnlessWeWroteIt() {
        for (const Format format : {Format::Png, Format::Svg}) {
            const QTemporaryDir folder;
            const Options options{.kind = Kind::Slides, .format = format, .scale = kLeastScale};
            const auto slide = [&](const QString& number) {
                return folder.filePath("slide-" + number +
                                       (format == Format::Png ? ".png" : ".svg"));
            };
            QVERIFY(!exportTo(folder.path(), longSort(10), options));
            QVERIFY(save(slide("020"), "mine"));
            QVERIFY(QFile::copy(slide("007"), slide("021")));
            QVERIFY(!exportTo(folder.path(), cascade(), options));
            QCOMPARE(contentOf(slide("020")), "mine");
            QVERIFY(QFile::exists(slide("021")));
            QVERIFY(!QFile::exists(slide("006")) && !QFile::exists(slide("007")));
        }
    }

    void aCancelIsPromptAndLeavesAllAsItWas() {
        for (const Kind kind : {Kind::Sheet, Kind::Slides}) {
            for (const Format format : formatsOf(kind)) {
                const QTemporaryDir folder;
                const Options options{.kind = kind, .format = format, .scale = 0.5};
                QVERIFY(!exportTo(folder.filePath("old"), pouring(), options));
                const QStringList before = inventoryOf(folder.path());
                for (const char* name : {"old", "new"}) {
                    std::stop_source stop;
                    int reportsAfter = 0;
                    const auto error = exportTo(folder.filePath(name), longSort(), options,
                                                stop.get_token(), [&](double share) {
                                                    reportsAfter += stop.stop_requested() ? 1 : 0;
                                                    if (share > 0.1) {
                                                        stop.request_stop();
                                                    }
                                                });
                    QVERIFY(error.value_or("").contains("cancelled"));
                    QCOMPARE_LE(reportsAfter, 1);
                    QCOMPARE(inventoryOf(folder.path()), before);
                }
            }
        }
    }

    void previewTellsTheSizeOrWhatToChooseInstead() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.png");
        QVERIFY(!exportTo(path, cascade(), {.scale = 0.5}));
        const QSize size = QImageReader{path}.size();
        QCOMPARE(previewOf(cascade(), {.scale = 0.5}, {}).facts,
                 QString{"%1 × %2 px"}.arg(size.width()).arg(size.height()));
        QCOMPARE(previewOf(cascade(), {.kind = Kind::Slides}, {640, 640}).image.size(),
                 QSize(640, 360));

        const Preview large = previewOf(longSort(), {.scale = 4}, {400, 500});
        QCOMPARE(large.image.size(), QSize(400, 500));
        QVERIFY(large.refusal.value_or("").contains("a scale of at most 2."));
        QCOMPARE(exportTo(path, longSort(), {.scale = 4}), large.refusal);
        QVERIFY(!previewOf(longSort(), {.scale = 2}, {}).refusal);

        const auto refusal = [](const ExportContent& content, const Options& options) {
            return previewOf(content, options, {}).refusal.value_or("");
        };
        QVERIFY(refusal(longSort(1000), {.kind = Kind::Slides}).contains("Choose PDF"));
        for (const Options& options : {Options{.format = Format::Pdf},
                                       {.kind = Kind::MoveList},
                                       {.kind = Kind::Animation, .format = Format::Gif}}) {
            QVERIFY(refusal(longSort(20'000), options).endsWith("Choose a single position."));
        }
        QCOMPARE(refusal(longSort(20'000), {.kind = Kind::Position}), "");
        QVERIFY(refusal(longSort(3000), {.kind = Kind::MoveList}).endsWith("slides as PDF."));
        QCOMPARE(refusal(longSort(3000), {.format = Format::Pdf}), "");
        QVERIFY(
            refusal(cascade(), {.kind = Kind::MoveList, .format = Format::Svg}).contains("SVG"));
        QVERIFY(refusal(cascade(), {.scale = 0}).contains("scale"));
    }
};

QTEST_MAIN(StillsTest)
#include "stills_test.moc"

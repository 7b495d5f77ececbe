#include "picture/export.h"
#include "picture/study/lesson.h"
#include "words/language.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTest>

using namespace marblewise;
using namespace marblewise::picture;

namespace {

constexpr const char* kLecture = "zuma:WWRRBBWW/WRBRW";

ExportContent lessonOn(const char* notation, Kind kind, const LessonPlan& plan = {}) {
    const puzzle::Position opening = *puzzle::parsePosition(notation);
    return withLesson({{opening}, showsSolution(kind) ? puzzle::solve(opening) : puzzle::Outcome{}},
                      kind, plan, {});
}

QString textOf(const Block& block) {
    QString text;
    for (const Shape& shape : block.shapes) {
        if (const auto* label = std::get_if<Label>(&shape)) {
            text += label->text + u'|';
        } else if (const auto* inset = std::get_if<Inset>(&shape)) {
            text += textOf(*inset->block);
        }
    }
    return text;
}

QStringList pagesOf(const ExportContent& content, Options options) {
    options.format = Format::Pdf;
    QStringList pages;
    for (const Block& page : planOf(content, options).document.pages) {
        pages += textOf(page);
    }
    return pages;
}

QString treeText(const LessonPlan& plan, std::optional<int> step = {}) {
    return pagesOf(lessonOn(kLecture, Kind::Tree, plan), {.kind = Kind::Tree, .treeStep = step})[0];
}

ExportContent worksheetWith(std::size_t count) {
    const puzzle::Puzzle one{*puzzle::parsePosition("zuma:RRBBR/B")};
    return worksheetContentOf(study::exercisesOf(std::vector(count, one), {}));
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { words::installLanguage(); }

    void aWorksheetKeepsItsKeyApart() {
        for (const int perPage : kPuzzlesPerPage) {
            for (const Paper paper : {Paper::A4, Paper::Letter}) {
                const QStringList pages =
                    pagesOf(worksheetWith(2 * perPage + 1),
                            {.kind = Kind::Worksheet, .paper = paper, .perPage = perPage});
                QCOMPARE(pages.size(), 4);
                QCOMPARE(pages[0].count("Fewest moves"), perPage);
                QCOMPARE(pages[1].count("Fewest moves"), perPage);
                QCOMPARE(pages.filter("B@3"), QStringList{pages.last()});
                QCOMPARE(pages.last().count("Shortest: 1 move"), 2 * perPage + 1);
            }
        }
    }

    void theExercisesAndTheKeyComeSingly() {
        const auto pagesIn = [](WorksheetPart part) {
            return pagesOf(worksheetWith(5), {.kind = Kind::Worksheet, .part = part});
        };
        const QStringList exercises = pagesIn(WorksheetPart::Exercises);
        QVERIFY(exercises.size() == 2 && exercises.filter("B@3").isEmpty());
        const QStringList key = pagesIn(WorksheetPart::Key);
        QVERIFY(key.size() == 1 && key[0].count("B@3") == 5);
    }

    void slidesSayWhyThereIsNoSolution() {
        const QStringList pages =
            pagesOf(lessonOn("zuma:WRRBBW/RB", Kind::Slides), {.kind = Kind::Slides});
        QCOMPARE(pages.size(), 6);
        QVERIFY(pages[2].contains("only 2 white balls") &&
                pages[2].contains("The best you can do"));
        QVERIFY(pages[3].contains("Insert"));
    }

    void notesGoOnSheetsAndSlides() {
        for (const Kind kind : {Kind::Sheet, Kind::Slides}) {
            ExportContent content =
                lessonOn("zuma:WWRRBBWW/WRBRW", kind,
                         {.line = study::Method::PairHeuristic, .withMoveMap = true});
            content.hasLabels = true;
            const QString text = pagesOf(content, {.kind = kind}).join(u'\n');
            QVERIFY(text.contains("cascade of 2") && text.contains("4 moves, which is wrong"));
            QCOMPARE(text.count("★|"), 8);
        }
    }

    void aTreeFitsASlideAtEveryStep() {
        for (const char* notation :
             {kLecture, "zuma:RRYGGYYRRYYGGYRR/GGBBB", "zuma:RYRYRB/*",
              "sort:ball:3:RGB,BRG,GBR,-,-", "sort:ball:4:RGBY,BYRG,GRYB,YBGR,PWPW,WPWP,-,-"}) {
            const auto methods =
                study::textbookMethodsOf(puzzle::gameOf(*puzzle::parsePosition(notation)));
            for (const study::Method method : methods) {
                for (const auto beside : {std::optional<study::Method>{}, {methods.front()}}) {
                    const ExportContent content =
                        lessonOn(notation, Kind::Tree, {.tree = method, .beside = beside});
                    for (const int step : {1, 2, 7, 60, 10'000}) {
                        const Document slide =
                            planOf(content, {.kind = Kind::Tree, .treeStep = step}).document;
                        QCOMPARE(slide.size * slide.density, QSizeF(1920, 1080));
                        QVERIFY(!slide.nodes.empty());
                        for (const NodeBox& each : slide.nodes) {
                            const auto meets = [&](const NodeBox& other) {
                                return other.box.intersects(each.box);
                            };
                            QVERIFY2(QRectF(40, 92, 1200, 572).contains(each.box) &&
                                         std::ranges::count_if(slide.nodes, meets) == 1,
                                     notation);
                        }
                    }
                }
            }
        }
    }

    void theBreadthFirstTreeEndsWithItsQueue() {
        const QString text = treeText({.tree = study::Method::BreadthFirst});
        QVERIFY2(text.contains("takes up the position with g 1.") &&
                     text.contains("Queue: 13 with g 1,") && text.contains("|13 waiting|") &&
                     text.contains("2 moves · right"),
                 qPrintable(text));
    }

    void theUnsoundTreeIsToldAsWrong() {
        const LessonPlan plan{.tree = study::Method::PairHeuristic,
                              .beside = study::Method::ColourCounts};
        const QString end = treeText(plan);
        QVERIFY(end.contains("4 moves · wrong") && end.contains("2 moves · right"));
        QCOMPARE(end.count("|passed over|"), 1);
        const QString second = treeText(plan, 2);
        QCOMPARE(second.count("Step 2 of"), 2);
        QVERIFY(!second.contains("wrong") && !second.contains("passed over"));
    }

    void ourOwnCountGetsNoBar() {
        const QString text = pagesOf(lessonOn(kLecture, Kind::Chart), {.kind = Kind::Chart})[0];
        QVERIFY(text.contains("|Breadth-first|2 moves|right|96|") && !text.contains("Marblewise"));
    }

    void slidesHoldTheTreeAndTheChart() {
        const auto slidesOn = [](const char* notation, std::optional<int> step = {}) {
            const LessonPlan plan{
                .tree = study::Method::BreadthFirst, .withChart = true, .withTree = true};
            return pagesOf(lessonOn(notation, Kind::Slides, plan),
                           {.kind = Kind::Slides, .treeStep = step});
        };
        const QStringList pages = slidesOn("sort:ball:3:RGB,BRG,GBR,-,-");
        QCOMPARE(pages.filter("Search tree").size(), 9);
        QVERIFY(pages.filter("Search tree").last().contains("· right"));
        QVERIFY(pages[pages.size() - 2].contains("A*, simple bound") &&
                pages.last().contains("true distance"));
        QCOMPARE(slidesOn(kLecture, 3).filter("Search tree").size(), 1);
    }

    void whatCannotBeDrawnIsRefused() {
        QVERIFY(planOf(lessonOn("sort:ball:2:AB,BA,-", Kind::Arcs), {.kind = Kind::Arcs}).refusal);
        QVERIFY(
            planOf(lessonOn("sort:ball:3:??A,??B,-", Kind::Chart), {.kind = Kind::Chart}).refusal);
        QVERIFY(planOf({}, {.kind = Kind::Tree}).refusal);
    }

    void printingGivesEveryPageOrSaysWhyNot() {
        const Options options{.kind = Kind::Worksheet, .format = Format::Pdf};
        QBuffer buffer;
        QVERIFY(buffer.open(QIODevice::WriteOnly));
        QPdfWriter printer{&buffer};
        QVERIFY(!printOn(printer, worksheetWith(5), options));
        QCOMPARE(buffer.data().count("/Type /Page\n"), 3);
        QPdfWriter broken{QStringLiteral("/no/such/folder/a.pdf")};
        QVERIFY(printOn(broken, worksheetWith(1), options));
    }
};

QTEST_MAIN(LessonTest)
#include "lesson_test.moc"

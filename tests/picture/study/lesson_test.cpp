#include "picture/export.h"
#include "picture/study/lesson.h"
#include "words/language.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTest>

using namespace marblewise;
using namespace marblewise::picture;

namespace {

ExportContent lessonOn(const char* notation, Kind kind, const LessonPlan& plan = {}) {
    const puzzle::Position opening = *puzzle::parsePosition(notation);
    return withLesson({{opening}, puzzle::solve(opening)}, kind, plan, {});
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

    void aTreeGrowsStepByStep() {
        const ExportContent content = lessonOn("zuma:WWRRBBWW/WRBRW", Kind::Tree);
        const auto shownAt = [&](std::optional<int> step) {
            QList<QRectF> shown;
            for (const QRectF& box :
                 planOf(content, {.kind = Kind::Tree, .treeStep = step}).document.nodes) {
                const auto meets = [&](const QRectF& other) { return other.intersects(box); };
                if (!box.isEmpty() && std::ranges::none_of(shown, meets)) {
                    shown += box;
                }
            }
            return shown.size();
        };
        QCOMPARE(shownAt(1), 20);
        QCOMPARE(shownAt({}), 50);
        QVERIFY(pagesOf(content, {.kind = Kind::Tree, .treeStep = 2})[0].contains(
            "with g 1 + h 3 = f 4."));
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

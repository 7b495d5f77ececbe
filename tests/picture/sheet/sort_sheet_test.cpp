#include "art/rack.h"
#include "picture/export.h"
#include "picture/sheet/layout.h"
#include "sort/notation.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise;
using namespace marblewise::art;
using namespace marblewise::picture;

namespace {

const std::string kFourteenTubes =
    ":4:ABCD,EFGH,IJKL,BADC,FEHG,JILK,CDAB,GHEF,KLIJ,DCBA,HGFE,LKJI,-,-";

ExportContent contentFor(const std::string& level, const std::vector<sort::Move>& moves) {
    ExportContent content{.puzzle = {*sort::parsePosition(level)},
                          .outcome = {search::Status::BestFound}};
    content.outcome.moves.assign(moves.begin(), moves.end());
    return content;
}

template <class Kind>
struct Placed {
    Kind shape;
    QPointF origin;
};

template <class Kind>
void collect(const Block& block, QPointF origin, std::vector<Placed<Kind>>& found) {
    for (const Shape& shape : block.shapes) {
        if (const auto* each = std::get_if<Kind>(&shape)) {
            found.push_back({*each, origin});
        } else if (const auto* inset = std::get_if<Inset>(&shape)) {
            collect(*inset->block, origin + inset->topLeft, found);
        }
    }
}

template <class Kind>
std::vector<Placed<Kind>> all(const Sheet& sheet) {
    std::vector<Placed<Kind>> found;
    QPointF origin{Sheet::kMargin, Sheet::kMargin};
    for (const Block& block : sheet.blocks) {
        collect(block, origin, found);
        origin.ry() += block.height + Sheet::kGap;
    }
    return found;
}

struct Filling {
    QRectF box;
    BallStyle style;
};

std::vector<Filling> fillingsOf(const Sheet& sheet) {
    std::vector<Filling> fillings;
    for (const auto& [ball, origin] : all<Ball>(sheet)) {
        fillings.push_back({ball.square.translated(origin), ball.style});
    }
    for (const auto& [layer, origin] : all<Layer>(sheet)) {
        fillings.push_back({layer.place.box.translated(origin), layer.style});
    }
    return fillings;
}

/// Every tube of every card as drawn, bottom first. What a frame marks as put there is in lower
/// case.
QString transcriptOf(const Sheet& sheet) {
    QStringList tubes;
    for (const auto& [glass, origin] : all<Glass>(sheet)) {
        tubes += QString{};
        for (const auto& [box, style] : fillingsOf(sheet)) {
            bool framed = false;
            for (const auto& [frame, at] : all<SlotOutline>(sheet)) {
                framed |= frame.kind == SlotOutline::Kind::Arrived &&
                          frame.place.box.translated(at).contains(box.center());
            }
            if (glass.box.translated(origin).contains(box)) {
                tubes.last() += framed ? style.symbol.toLower() : style.symbol;
            }
        }
    }
    return tubes.join(',');
}

} // namespace

class SortSheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tubesStandInEvenRows() {
        QCOMPARE(tubesPerRow(0), 1);
        QCOMPARE(tubesPerRow(7), 7);
        QCOMPARE(tubesPerRow(8), 4);
        QCOMPARE(tubesPerRow(11), 6);
        QCOMPARE(tubesPerRow(14), 7);
        QCOMPARE(tubesPerRow(15), 5);
        QCOMPARE(tubesPerRow(64), 16);
        QCOMPARE(tubesPerRow(14, 5), 5);
        QCOMPARE(tubesPerRow(4, 9), 4);
    }

    void aCounterCountsAndIsGoneOnceItOpens() {
        const auto marked = all<MarksOnGlass>(
            layOut(contentFor("ball:2:R,R,G,G,BB+after.2", {{0, 1}, {2, 3}}), {}));
        QCOMPARE(marked.size(), 2U);
        QCOMPARE(marked[0].shape.marks.marks.at(0).done, 0);
        QCOMPARE(marked[1].shape.marks.marks.at(0).done, 1);
    }

    void showsWhatEachRuleMoves() {
        const Sheet balls = layOut(contentFor("ball:3:RBB,BRR,-", {{0, 2}}), {});
        QCOMPARE(transcriptOf(balls), "RBB,BRR,,RB,BRR,b");
        QVERIFY(all<Layer>(balls).empty());
        QCOMPARE(all<Label>(balls).at(2).shape.text, "Move rule: one ball");

        const Sheet liquid = layOut(contentFor("pour:3:RBB,BRR,-", {{0, 2}}), {});
        QCOMPARE(transcriptOf(liquid), "RBB,BRR,,R,BRR,bb");
        QVERIFY(all<Ball>(liquid).empty());
        QCOMPARE(all<Label>(liquid).at(2).shape.text, "Move rule: pour");
    }

    void arrowsJoinMouthsAndCrossNoTube() {
        const sort::Position level = *sort::parseDraft("ball:4:-,-=1,-=9,-,-=2,-,-,-=16,-,-,-=3");
        for (int perRow = 0; perRow <= level.tubeCount(); ++perRow) {
            const Rack rack{level, perRow};
            for (int pair = 0; pair < level.tubeCount() * level.tubeCount(); ++pair) {
                const sort::Move move{pair / level.tubeCount(), pair % level.tubeCount()};
                if (move.from == move.to) {
                    continue;
                }
                const QList<QPointF> route = rack.route(move);
                QVERIFY(rack.glass(move.from).contains(route.first() + QPointF{0, 8}));
                QVERIFY(rack.glass(move.to).contains(route.last() + QPointF{0, 8}));
                for (qsizetype next = 1; next < route.size(); ++next) {
                    const QRectF line =
                        QRectF{route[next - 1], route[next]}.normalized().adjusted(-2, -2, 2, 2);
                    for (int tube = 0; tube < level.tubeCount(); ++tube) {
                        QVERIFY(!line.intersects(rack.glass(tube)));
                    }
                }
            }
        }
    }

    void pngOfSixtyMovesHasEveryColourInItsPlace_data() {
        QTest::addColumn<QString>("rule");
        QTest::newRow("ball") << "ball";
        QTest::newRow("pour") << "pour";
    }
    void pngOfSixtyMovesHasEveryColourInItsPlace() {
        QFETCH(QString, rule);
        std::vector<sort::Move> moves{{0, 12}};
        while (moves.size() < 60) {
            moves.push_back({moves.back().to, moves.back().to == 12 ? 13 : 12});
        }
        const ExportContent content = contentFor(rule.toStdString() + kFourteenTubes, moves);
        const QTemporaryDir folder;
        QCOMPARE(exportTo(folder.filePath("a.png"), content, {}).value_or(""), "");
        const QImage image{folder.filePath("a.png")};
        const Sheet sheet = layOut(content, {});
        QCOMPARE(std::ssize(sheet.blocks), 1 + 16 + 1); // Four cards to a row.
        QCOMPARE(std::ssize(all<Arrow>(sheet)), 60);
        QCOMPARE(std::ssize(fillingsOf(sheet)), 61 * 48);
        const double scale = image.width() / sheet.size().width();
        for (const auto& [box, style] : fillingsOf(sheet)) {
            // Beside the letter, and out of the gloss.
            const QPointF place = box.center() + QPointF{-0.35, 0.05} * box.width();
            const QColor seen = image.pixelColor((place * scale).toPoint());
            QCOMPARE_LT(std::hypot(seen.red() - style.fill.red(), seen.green() - style.fill.green(),
                                   seen.blue() - style.fill.blue()),
                        60.0);
        }
    }
};

QTEST_MAIN(SortSheetTest)
#include "sort_sheet_test.moc"

#include "picture/export.h"
#include "picture/sheet/layout.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace marblewise;
using namespace marblewise::art;
using namespace marblewise::picture;
using search::Status;

namespace {

ExportContent contentFor(const std::string& row, const std::string& hand, Status status,
                         const std::vector<std::pair<char, int>>& moves = {}) {
    ExportContent content{.puzzle = {zuma::Position{ballsOf(row), ballsOf(hand)}},
                          .outcome = {status}};
    for (const auto& [symbol, gap] : moves) {
        content.outcome.moves.emplace_back(zuma::Move{Colour{symbol}, gap});
    }
    return content;
}

ExportContent cascade() {
    return contentFor("WWRRBBWW", "RBY", Status::Optimal, {{'R', 2}, {'B', 2}});
}

/// Pairs that are each cleared by a move of their own.
ExportContent pairs(int count) {
    std::string row;
    std::string hand;
    std::vector<std::pair<char, int>> moves;
    for (int pair = 0; pair < count; ++pair) {
        hand += "RYBGW"[pair % 5];
        row.append(2, hand.back());
        moves.emplace_back(hand.back(), 0);
    }
    return contentFor(row, hand, Status::Optimal, moves);
}

template <class Kind>
std::vector<Kind> all(const Block& block) {
    std::vector<Kind> found;
    for (const Shape& shape : block.shapes) {
        if (const auto* each = std::get_if<Kind>(&shape)) {
            found.push_back(*each);
        }
    }
    return found;
}

/// The block's lines of balls, such as "WW(vRRR)BB": v is the pointer, brackets are the dashes.
QString transcriptOf(const Block& block) {
    QString text;
    double lastY = 0;
    for (const Ball& ball : all<Ball>(block)) {
        const QPointF centre = ball.square.center();
        text += text.isEmpty() || centre.y() == lastY ? "" : " ";
        lastY = centre.y();
        QString mark = ball.style.symbol;
        for (const Pointer& pointer : all<Pointer>(block)) {
            if (ball.square.contains(pointer.tip + QPointF{0, 15})) {
                mark.prepend('v');
            }
        }
        for (const Plate& plate : all<Plate>(block)) {
            if (plate.outline == Plate::Outline::Dashed && plate.box.contains(centre)) {
                const QPointF step{ball.square.width(), 0};
                mark.prepend(plate.box.contains(centre - step) ? "" : "(");
                mark.append(plate.box.contains(centre + step) ? "" : ")");
            }
        }
        text += mark;
    }
    return text;
}

QStringList transcriptOf(const ExportContent& content) {
    QStringList cards;
    for (const Block& block : layOut(content, {}).blocks) {
        if (const QString card = transcriptOf(block); !card.isEmpty()) {
            cards += card;
        }
    }
    return cards;
}

/// Drops the "(s)" of plurals, which stays without a translation.
QString verdictOf(const ExportContent& content) {
    return all<Label>(layOut(content, {}).blocks.front())
        .at(1)
        .text.replace("(s)", "")
        .replace("moves", "move");
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsEachMoveWaveAndHand() {
        QCOMPARE(transcriptOf(cascade()),
                 (QStringList{"WWRRBBWW RBY", "WW(vRRR)BBWW BY", "WW(vBBB)WW (WWWW) Y", "Y"}));
    }

    void showsOpeningWavesAndWhatRemains() {
        QCOMPARE(transcriptOf(contentFor("RRRYBBBYYG", "G", Status::Unknown, {{'G', 1}})),
                 (QStringList{"(RRR)Y(BBB)YYG (YYY)G G", "GvG", "GG"}));
    }

    void showsAnUnsolvablePosition() {
        const ExportContent content = contentFor("WRRBBW", "RB", Status::Unsolvable);
        QCOMPARE(transcriptOf(content), QStringList{"WRRBBW RB"});
        QCOMPARE(verdictOf(content), "No solution");
    }

    void marksAGroupAcrossAWrap() {
        const std::string filler = "ABABABABABABABABABABABAB";
        const ExportContent content =
            contentFor(filler + "RRCDCDCD", "R", Status::Unknown, {{'R', 25}});
        QCOMPARE(transcriptOf(content).at(1), QString::fromStdString(filler + "(R) (vRR)CDCDCD"));
    }

    void captionSaysWhoseMovesTheyAre() {
        ExportContent content = cascade();
        QCOMPARE(verdictOf(content), "Shortest: 2 move");
        content.playedFirst = 1;
        QCOMPARE(verdictOf(content),
                 "2 move in all: 1 by the player, and then the shortest way on");
        content.ownMoves = true;
        QCOMPARE(verdictOf(content), "The player's game: won in 2 move");
        content.outcome.moves.pop_back();
        QCOMPARE(verdictOf(content), "The player's game: not finished after 1 move");
    }

    void pngHasEveryBallInItsPlace_data() {
        QTest::addColumn<int>("pairCount");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("scale");
        QTest::newRow("small, at twice the size") << 4 << 1566 << 2;
        QTest::newRow("100 balls, wrapped") << 50 << 1427 << 1;
    }
    void pngHasEveryBallInItsPlace() {
        QFETCH(int, pairCount);
        QFETCH(int, width);
        QFETCH(int, scale);
        const ExportContent content = pairs(pairCount);
        const QTemporaryDir folder;
        const QString path = folder.filePath("%1 sheet.PNG");
        std::optional<QString> error;
        std::vector<double> shares;
        std::jthread{[&] {
            error = exportTo(path, content, {}, {}, [&](double share) { shares.push_back(share); });
        }}.join();
        QCOMPARE(error.value_or(""), "");
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);

        const QImage image{path};
        const Sheet sheet = layOut(content, {});
        QCOMPARE(image.size(), QSize(width, qRound(sheet.size().height() * scale)));
        QCOMPARE(std::ssize(sheet.blocks), pairCount + 4);
        QPointF origin{Sheet::kMargin, Sheet::kMargin};
        for (const Block& block : sheet.blocks) {
            for (const Ball& ball : all<Ball>(block)) {
                QVERIFY(QRectF(0, 0, sheet.blockWidth, block.height).contains(ball.square));
                // Left of the letter, and below the gloss.
                const QPointF place =
                    ball.square.center() + QPointF{-0.35, 0.1} * ball.square.width();
                const QColor seen = image.pixelColor(((origin + place) * scale).toPoint());
                const QColor fill = ball.style.fill;
                QCOMPARE_LT(std::hypot(seen.red() - fill.red(), seen.green() - fill.green(),
                                       seen.blue() - fill.blue()),
                            40.0);
            }
            origin.ry() += block.height + Sheet::kGap;
        }
    }

    void failuresLeaveTheOldFileAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.png");
        QVERIFY(!exportTo(path, contentFor("", "", Status::Optimal), {}));
        const QImage old{path};
        QVERIFY(!old.isNull());

        QVERIFY(
            exportTo(folder.filePath("no/a.png"), cascade(), {}).value_or("").contains("a.png"));
        QVERIFY(exportTo(path, pairs(200), {}).value_or("").contains("too large"));
        QVERIFY(exportTo(path, contentFor("RR", "R", Status::Optimal, {{'B', 0}}), {})
                    .value_or("")
                    .startsWith("Move 1"));
        std::stop_source stop;
        QVERIFY(
            exportTo(path, cascade(), {}, stop.get_token(), [&](double) { stop.request_stop(); })
                .value_or("")
                .contains("cancelled"));

        QCOMPARE(QImage{path}, old);
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files | QDir::Hidden), QStringList{"old.png"});
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"

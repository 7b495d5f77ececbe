#include "picture/page/page_board.h"

#include "art/mark_art.h"
#include "art/rack.h"
#include "picture/sheet/zuma_rows.h"
#include "puzzle/scene.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

#include <cmath>

namespace marblewise::picture {
namespace {

using namespace Qt::StringLiterals;
using Positions = std::span<const puzzle::Position>;

QString pointsOf(const QList<QPointF>& corners) {
    QStringList points;
    for (const QPointF corner : corners) {
        points += u"%1,%2"_s.arg(qRound(corner.x())).arg(qRound(corner.y()));
    }
    return points.join(u' ');
}

QString numberAt(QPointF centre, int number, int holder = -1) {
    return uR"(<text class="number" data-holder="%4" x="%1" y="%2">%3</text>)"_s.arg(centre.x())
        .arg(centre.y())
        .arg(number)
        .arg(holder);
}

QJsonArray pictureOf(const QRectF& glass, const TubeMarks& marks) {
    constexpr double kDensity = 3;
    const QRectF box = boundsOfMarks(glass).translated(-glass.topLeft());
    QImage image{(box.size() * kDensity).toSize(), QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.scale(kDensity, kDensity);
    paintMarks(painter, {-box.topLeft(), glass.size()}, marks);
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return {u"data:image/png;base64,"_s + QString::fromLatin1(png.data().toBase64()), box.width(),
            box.height()};
}

PageBoard boardOf(const sort::Position& level, const ExportContent& content, const Options& options,
                  Positions positions) {
    const Rack rack{level, rowsOf(level.tubeCount(), options.tubesPerRow, options.tubeRows)};
    PageBoard board{rack.size(), rack.ballSize(), isLiquid(level.rule)};
    for (int tube = 0; tube < level.tubeCount(); ++tube) {
        const QRectF glass = rack.glass(tube);
        const double radius = glass.width() / 2;
        board.background +=
            uR"(<path class="glass" data-holder="%1" d="M%2 %3v%4a%5 %5 0 0 0 %6 0v-%4"/>)"_s
                .arg(tube)
                .arg(glass.left())
                .arg(glass.top())
                .arg(glass.height() - radius)
                .arg(radius)
                .arg(glass.width()) +
            numberAt(rack.numberCentre(tube), tube + 1, tube);
        const QPointF first = rack.centreOf(tube, 0);
        board.holders += QJsonArray{first.x(), first.y(), 0, -board.ball, sort::kMaxCapacity};
    }
    for (const puzzle::Move& move : content.outcome.moves) {
        board.arrows += pointsOf(rack.route(std::get<sort::Move>(move)));
    }
    std::vector<std::pair<TubeMarks, double>> drawn;
    for (const puzzle::Position& position : positions) {
        const auto& now = std::get<sort::Position>(position);
        QJsonObject& front = board.fronts.emplace_back();
        for (int tube = 0; tube < level.tubeCount(); ++tube) {
            const std::pair look{marksOf(tube, now, now, content.puzzle.looks),
                                 rack.glass(tube).height()};
            const auto index = std::ranges::find(drawn, look) - drawn.begin();
            if (look.first.isEmpty()) {
                continue;
            }
            if (index == std::ssize(drawn)) {
                drawn.push_back(look);
                board.pictures += pictureOf(rack.glass(tube), look.first);
            }
            const QPointF corner = boundsOfMarks(rack.glass(tube)).topLeft();
            front[QString::number(tube)] =
                QJsonArray{static_cast<int>(index), corner.x(), corner.y()};
        }
    }
    return board;
}

PageBoard boardOf(const zuma::Position& opening, const ExportContent& content,
                  const Options& /*options*/, Positions /*positions*/) {
    constexpr double kBall = 28;
    constexpr double kPitch = 30;
    constexpr double kLine = 58;
    const int longest = std::max(longestRow(opening, content.outcome.moves), 1);
    const int hand = static_cast<int>(offeredHand(opening).size());
    // About as wide as high, and a round number to the line, to count by.
    const int perLine = longest <= 12 && hand <= 12
                            ? std::max({longest, hand, 6})
                            : 5 * std::max(2, qRound(std::sqrt(2.0 * (longest + hand)) / 5));
    const auto centreOf = [&](int line, double column) {
        return QPointF{8 + (column + 0.5) * kPitch, 36 + line * kLine};
    };
    const int rowLines = (longest + perLine - 1) / perLine;
    const int lines = rowLines + (hand + perLine - 1) / perLine;
    PageBoard board{{16 + perLine * kPitch, lines * kLine + 12}, kBall};
    for (int line = 0; line < rowLines; ++line) {
        board.background +=
            uR"(<rect class="groove" x="5" y="%1" width="%2" height="34" rx="17"/>)"_s
                .arg(centreOf(line, 0).y() - 17)
                .arg(perLine * kPitch + 6);
    }
    for (int slot = 0; slot < longest; ++slot) {
        board.background +=
            numberAt(centreOf(slot / perLine, slot % perLine) + QPointF{0, 25}, slot + 1);
    }
    for (const int line : {0, rowLines}) {
        board.holders +=
            QJsonArray{centreOf(line, 0).x(), centreOf(line, 0).y(), kPitch, 0, perLine, kLine};
    }
    for (const puzzle::Move& move : content.outcome.moves) {
        const int after = std::get<zuma::Move>(move).gap - 1;
        const QPointF gap = centreOf(std::max(after, 0) / perLine, after % perLine + 0.5);
        board.arrows += pointsOf({gap - QPointF{0, 30}, gap - QPointF{0, 9}});
    }
    return board;
}

} // namespace

PageBoard pageBoardOf(const ExportContent& content, const Options& options, Positions positions) {
    return std::visit(
        [&](const auto& start) { return boardOf(start, content, options, positions); },
        positions.front());
}

} // namespace marblewise::picture

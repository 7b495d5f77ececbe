#include "picture/page/page_board.h"

#include "art/mark_art.h"
#include "art/rack.h"
#include "picture/encode/writers.h"
#include "picture/sheet/zuma_rows.h"
#include "puzzle/scene.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QPainter>

#include <cmath>

namespace marblewise::picture {
namespace {

using namespace Qt::StringLiterals;
using Positions = std::span<const puzzle::Position>;

struct PageWords {
    Q_DECLARE_TR_FUNCTIONS(PageWords)
};

template <class CentreOf>
QJsonArray centresOf(int slots, CentreOf centreOf) {
    QJsonArray centres;
    for (int slot = 0; slot < slots; ++slot) {
        const QPointF centre = centreOf(slot);
        centres += QJsonArray{std::round(centre.x() * 10) / 10, std::round(centre.y() * 10) / 10};
    }
    return centres;
}

QString pathOf(const char* style, const QPainterPath& path) {
    return uR"(<path class="%1" d="%2"/>)"_s.arg(QLatin1String{style}, svgDataOf(path));
}

QString pointsOf(const QList<QPointF>& corners) {
    QStringList points;
    for (const QPointF corner : corners) {
        points += u"%1,%2"_s.arg(qRound(corner.x())).arg(qRound(corner.y()));
    }
    return points.join(u' ');
}

QString numberAt(QPointF centre, int number, int holder = -1) {
    return uR"(<text class="number" data-holder="%4" x="%1" y="%2">%3</text>)"_s
        .arg(centre.x(), 0, 'f', 1)
        .arg(centre.y(), 0, 'f', 1)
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

struct PageLayout {
    QSizeF size;
    QString background; ///< SVG elements.
    QJsonArray holders; ///< For each: the centre of each of its slots.
    QJsonArray corners; ///< For each: where the picture of its marks goes.
    QJsonArray arrows;  ///< For each move.

    QJsonObject json() const {
        return {{u"width"_s, size.width()},    {u"height"_s, size.height()},
                {u"background"_s, background}, {u"holders"_s, holders},
                {u"corners"_s, corners},       {u"arrows"_s, arrows}};
    }
};

PageLayout pageLayoutOf(const Rack& rack, const sort::Position& level, const puzzle::Moves& moves) {
    PageLayout layout{rack.size()};
    for (int tube = 0; tube < level.tubeCount(); ++tube) {
        const QRectF glass = rack.glass(tube);
        const double radius = glass.width() / 2;
        layout.background +=
            uR"(<path class="glass" data-holder="%1" d="M%2 %3v%4a%5 %5 0 0 0 %6 0v-%4"/>)"_s
                .arg(tube)
                .arg(glass.left())
                .arg(glass.top())
                .arg(glass.height() - radius)
                .arg(radius)
                .arg(glass.width()) +
            numberAt(rack.numberCentre(tube), tube + 1, tube);
        layout.holders += centresOf(level.tubes[tube].capacity,
                                    [&](int slot) { return rack.centreOf(tube, slot); });
        layout.corners += QJsonArray{boundsOfMarks(glass).left(), boundsOfMarks(glass).top()};
    }
    for (const puzzle::Move& move : moves) {
        layout.arrows += pointsOf(rack.route(std::get<sort::Move>(move)));
    }
    return layout;
}

PageBoard boardOf(const sort::Position& level, const ExportContent& content, const Options& options,
                  Positions positions) {
    QList<QList<int>> arrangements{
        rowsOf(level.tubeCount(), options.tubesPerRow, options.tubeRows)};
    // For a low screen, the same tubes in fewer rows.
    for (int rows = std::min<int>(arrangements[0].size() - 1, 2); rows > 0; --rows) {
        arrangements += rowsOf(level.tubeCount(), (level.tubeCount() + rows - 1) / rows);
    }
    const Rack rack{level, arrangements[0]};
    PageBoard board{rack.ballSize(), isLiquid(level.rule)};
    for (const QList<int>& rows : arrangements) {
        board.layouts += pageLayoutOf({level, rows}, level, content.outcome.moves).json();
    }
    std::vector<std::pair<TubeMarks, double>> drawn;
    for (const puzzle::Position& position : positions) {
        const auto& now = std::get<sort::Position>(position);
        QJsonObject& front = board.fronts.emplace_back();
        for (int tube = 0; tube < level.tubeCount(); ++tube) {
            const std::pair look{marksOf(tube, now, now, content.looks()),
                                 rack.glass(tube).height()};
            const auto index = std::ranges::find(drawn, look) - drawn.begin();
            if (look.first.isEmpty()) {
                continue;
            }
            if (index == std::ssize(drawn)) {
                drawn.push_back(look);
                board.pictures += pictureOf(rack.glass(tube), look.first);
            }
            front[QString::number(tube)] = static_cast<int>(index);
        }
    }
    return board;
}

PageBoard boardOf(const zuma::Position& opening, const ExportContent& content,
                  const Options& /*options*/, Positions /*positions*/) {
    constexpr double kBall = 28;
    constexpr double kMargin = 8;
    constexpr double kNameRoom = 26;
    constexpr double kNarrowest = 12.5 * kBall;
    const int longest = std::max(longestRow(opening, content.outcome.moves), 1);
    const int hand = static_cast<int>(offeredHand(opening).size());
    // A long row is about as wide as high.
    const double widest = std::max(kNarrowest, std::sqrt(2.0 * (longest + hand)) * kBall);
    Track row = Track::within(widest, Track::Course::Winding, longest, kBall);
    Track tray = Track::within(widest, Track::Course::Tray, hand, kBall, 1.3);
    const double middle =
        std::max({row.bounds().width(), tray.bounds().width(), 6 * kBall}) / 2 + kMargin;
    row = row.at({middle, kMargin});
    tray = tray.at({middle, row.bounds().bottom() + kNameRoom});

    PageLayout layout{{2 * middle, tray.bounds().bottom() + kMargin}};
    layout.background =
        pathOf("groove", row.bed()) + pathOf("way", row.arrows()) + pathOf("front", row.front()) +
        pathOf("groove", tray.bed()) +
        uR"(<text id="hand" class="number" x="%1" y="%2">%3</text>)"_s.arg(middle)
            .arg(tray.bounds().top() - kMargin)
            .arg((opening.hasAnyBall ? handViewOf(opening).name : PageWords::tr("Hand"))
                     .toHtmlEscaped());
    for (int slot = 0; slot < longest; ++slot) {
        layout.background += numberAt(row.numberAt(slot, longest), slot + 1);
    }
    for (const Track& track : {row, tray}) {
        layout.holders +=
            centresOf(track.room(), [&](int slot) { return track.centreOf(slot, track.room()); });
    }
    for (const puzzle::Move& move : content.outcome.moves) {
        const double gap = std::get<zuma::Move>(move).gap - 0.5;
        layout.arrows += pointsOf({row.beside(gap, longest, 1.1), row.beside(gap, longest, 0.35)});
    }
    return {.ball = kBall, .layouts = {layout.json()}};
}

} // namespace

PageBoard pageBoardOf(const ExportContent& content, const Options& options, Positions positions) {
    return std::visit(
        [&](const auto& start) { return boardOf(start, content, options, positions); },
        positions.front());
}

} // namespace marblewise::picture

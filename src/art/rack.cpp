#include "art/rack.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace marblewise::art {
namespace {

// In balls.
constexpr double kNeck = 6.0 / 27;
constexpr double kRoomAbove = 34.0 / 27; ///< From the top of a row to its tallest tube.
constexpr double kRoomBelow = 24.0 / 27;

QList<int> tallestOfEachRow(const QList<int>& capacities, const QList<int>& sizes,
                            const QList<int>& rows) {
    QList<int> tallest;
    int tube = 0;
    for (const int length : rows) {
        int& row = tallest.emplace_back();
        for (const int end = tube + length; tube < end; ++tube) {
            row = std::max({row, capacities.value(tube), sizes.value(tube)});
        }
    }
    return tallest;
}

int longestOf(const QList<int>& rows) {
    return rows.isEmpty() ? 1 : std::ranges::max(rows);
}

} // namespace

int tubesPerRow(int tubes, int wanted) {
    constexpr int kUsualMost = 7;
    constexpr int kMostRows = 4;
    const int rows = std::clamp((tubes + kUsualMost - 1) / kUsualMost, 1, kMostRows);
    return std::max(1, wanted > 0 ? std::min(wanted, tubes) : (tubes + rows - 1) / rows);
}

QList<int> rowsOf(int tubes, int wantedPerRow, QList<int> kept) {
    constexpr int kMostAdded = 3;
    const int added = tubes - std::reduce(kept.begin(), kept.end());
    if (!kept.isEmpty() && std::ranges::min(kept) > 0 && added >= 0 && added <= kMostAdded) {
        kept.last() += added;
        return kept;
    }
    QList<int> rows;
    for (const int perRow = tubesPerRow(tubes, wantedPerRow); tubes > 0; tubes -= perRow) {
        rows += std::min(perRow, tubes);
    }
    return rows;
}

Rack::Rack(const sort::Position& level, const QList<int>& rows)
    : m_drains{level.rule == sort::Rule::Drain}, m_perRow{longestOf(rows)} {
    QList<int> capacities(level.tubeCount());
    std::ranges::transform(level.tubes, capacities.begin(), &sort::Tube::capacity);
    layOut(capacities, rows, tallestOfEachRow(capacities, {}, rows), {});
    m_area = {{}, m_size};
}

Rack::Rack(const QList<int>& capacities, const QList<int>& sizes, sort::Rule rule,
           const QList<int>& rows, QRectF area)
    : m_drains{rule == sort::Rule::Drain}, m_perRow{longestOf(rows)} {
    m_area = area;
    const QList<int> tallest = tallestOfEachRow(capacities, sizes, rows);
    const double balls =
        std::reduce(tallest.begin(), tallest.end(), 0.01) +
        (kRoomAbove + kNeck + 0.1 + kRoomBelow) * static_cast<double>(tallest.size());
    const double largest = std::min({std::max(76.0, area.height() / 9),
                                     area.width() / (m_perRow * 1.42), area.height() / balls});
    m_ball = std::max(4.0, std::floor(largest));
    m_wall = std::max(2.0, std::round(m_ball * 0.08));
    m_pitch = 2 * std::floor(std::min(area.width() / m_perRow / 2, m_ball));
    const QPointF corner = area.center() - QPointF{m_perRow * m_pitch, balls * m_ball} / 2;
    layOut(capacities, rows, tallest,
           {std::round(corner.x()) + std::fmod(m_ball, 2) / 2, corner.y()});
}

void Rack::layOut(const QList<int>& capacities, const QList<int>& rows, const QList<int>& tallest,
                  QPointF topLeft) {
    const double width = m_ball + 2 * m_wall;
    double top = std::round(topLeft.y());
    for (int number = 0; number < rows.size(); ++number) {
        const QList<int> row = capacities.mid(m_places.size(), rows[number]);
        const double floor =
            top + std::round((kRoomAbove + kNeck + tallest[number]) * m_ball) + m_wall;
        double left =
            topLeft.x() + ((m_perRow - static_cast<int>(row.size()) + 1) * m_pitch - width) / 2;
        for (const int capacity : row) {
            const double height = std::round((kNeck + capacity) * m_ball) + m_wall;
            m_places += {{left, floor - height, width, height}, top};
            left += m_pitch;
        }
        top = std::ceil(floor + std::round(kRoomBelow * m_ball));
    }
    m_size = {m_perRow * m_pitch, top - topLeft.y()};
}

Stretch Rack::stretch(int tube, int firstSlot, int count) const {
    const QPointF corner = glass(tube).bottomLeft() + QPointF{m_wall, -m_wall};
    return {{corner.x(), corner.y() - (firstSlot + count) * m_ball, m_ball, count * m_ball},
            firstSlot == 0};
}

QPointF Rack::mouthOf(int tube) const {
    return {glass(tube).center().x(), glass(tube).top() - 0.6 * m_ball};
}

QPointF Rack::exitOf(int tube) const {
    return m_drains ? QPointF{glass(tube).center().x(), glass(tube).bottom() + 0.3 * m_ball}
                    : mouthOf(tube);
}

QPointF Rack::numberCentre(int tube) const {
    return {glass(tube).center().x(), glass(tube).bottom() + std::min(0.5 * m_ball + 0.5, 20.0) +
                                          (m_drains ? 0.15 * m_ball : 0)};
}

QList<QPointF> Rack::route(sort::Move move) const {
    const Place from = m_places.value(move.from);
    const Place to = m_places.value(move.to);
    const double fromX = from.glass.center().x();
    const double toX = to.glass.center().x();
    const double fromY = from.rowTop + m_ball / 3;
    const double toY = to.rowTop + m_ball / 3;
    const double mouthGap = 0.15 * m_ball;
    QList<QPointF> corners{{fromX, from.glass.top() - mouthGap}, {fromX, fromY}};
    if (m_drains) {
        const double side = std::copysign(1.0, toX - fromX);
        const double tapY = from.glass.bottom() + 0.12 * m_ball;
        const double gap = fromX + side * m_pitch / 2;
        corners = {{fromX + side * 0.3 * m_ball, tapY}, {gap, tapY}, {gap, std::max(fromY, toY)}};
    }
    if (m_drains ? fromY > toY : fromY != toY) {
        // Only the last row is ever shifted, so a gap in the upper row is free all the way down.
        const double upperX = fromY < toY ? fromX : toX;
        const double lowerX = fromY < toY ? toX : fromX;
        const double gap = upperX + std::copysign(m_pitch / 2, lowerX - upperX);
        corners += {{gap, fromY}, {gap, toY}};
    }
    corners += {{toX, toY}, {toX, to.glass.top() - mouthGap}};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

int Rack::tubeAt(QPointF at) const {
    const auto found = std::ranges::find_if(m_places, [&](const Place& place) {
        return std::abs(at.x() - place.glass.center().x()) <= m_pitch / 2 &&
               at.y() >= place.rowTop && at.y() < place.glass.bottom() + kRoomBelow * m_ball;
    });
    return found == m_places.end() ? -1 : static_cast<int>(found - m_places.begin());
}

int Rack::slotAt(int tube, QPointF at) const {
    return std::max(0, static_cast<int>((glass(tube).bottom() - m_wall - at.y()) / m_ball));
}

} // namespace marblewise::art

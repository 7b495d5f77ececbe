#include "art/rack.h"

#include "art/tube_rows.h"

#include <cmath>
#include <span>

namespace marblewise::art {
namespace {

constexpr double kSlot = 27;
constexpr double kWall = 2.5;
constexpr double kGlassWidth = kSlot + 2 * kWall;
constexpr double kPitch = 46;
constexpr double kNeck = 6;
constexpr double kLaneRoom = 34; ///< From the top of a row to its tallest tube.
constexpr double kLaneTop = 9;
constexpr double kNumberRoom = 24;
constexpr double kMouthGap = 4;

double glassHeight(int capacity) {
    return kNeck + capacity * kSlot + kWall;
}

} // namespace

Rack::Rack(const sort::Position& level, int wantedPerRow) {
    const int perRow = tubesPerRow(level.tubeCount(), wantedPerRow);
    double top = 0;
    for (int first = 0; first < level.tubeCount(); first += perRow) {
        const int count = std::min(perRow, level.tubeCount() - first);
        const auto row = std::span{level.tubes}.subspan(first, count);
        const int tallest = std::ranges::max(row, {}, &sort::Tube::capacity).capacity;
        const double floor = top + kLaneRoom + glassHeight(tallest);
        double left = ((perRow - count + 1) * kPitch - kGlassWidth) / 2;
        for (const sort::Tube& tube : row) {
            const double height = glassHeight(tube.capacity);
            m_places.push_back(
                {{left, floor - height, kGlassWidth, height}, first / perRow, top + kLaneTop});
            left += kPitch;
        }
        top = std::ceil(floor + kNumberRoom);
    }
    m_size = {perRow * kPitch, top};
}

Stretch Rack::stretch(int tube, int firstSlot, int count) const {
    const QPointF corner = glass(tube).bottomLeft() + QPointF{kWall, -kWall};
    return {{corner.x(), corner.y() - (firstSlot + count) * kSlot, kSlot, count * kSlot},
            firstSlot == 0};
}

QPointF Rack::numberCentre(int tube) const {
    return {glass(tube).center().x(), glass(tube).bottom() + kNumberRoom / 2 + 2};
}

QList<QPointF> Rack::route(sort::Move move) const {
    const Place& from = m_places[move.from];
    const Place& to = m_places[move.to];
    const double fromX = from.glass.center().x();
    const double toX = to.glass.center().x();
    QList<QPointF> corners{{fromX, from.glass.top() - kMouthGap}, {fromX, from.lane}};
    if (from.row != to.row) {
        // Only the last row can be out of step, so a gap of the upper row runs through all between.
        const double upperX = from.row < to.row ? fromX : toX;
        const double lowerX = from.row < to.row ? toX : fromX;
        const double gap = upperX + std::copysign(kPitch / 2, lowerX - upperX);
        corners += {{gap, from.lane}, {gap, to.lane}};
    }
    corners += {{toX, to.lane}, {toX, to.glass.top() - kMouthGap}};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

} // namespace marblewise::art

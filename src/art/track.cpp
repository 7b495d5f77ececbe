#include "art/track.h"

#include <QLineF>
#include <QPainterPathStroker>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace marblewise::art {
namespace {

// Lengths are in balls.
constexpr double kHalfBed = 0.62;
constexpr double kTurnRadius = 1;
constexpr int kStepsOfTurn = 3;      ///< From the last ball of a straight to the next one's first.
constexpr double kWindingMargin = 2; ///< A turn, and the numbers outside it.
constexpr double kWrappedMargin = 1.12; ///< An open gap moves balls by half of one.
constexpr double kNumberDistance = 0.84;
constexpr int kFewestOnWindingLine = 4;

int linesFor(int room, int perLine) {
    return std::max(1, (room + perLine - 1) / perLine);
}

/// The first line has no turn before it, and the last none after it, but each has room for one ball
/// there: at the front for its mark, and at the end for the last ball.
int placesFor(Track::Course course, int room) {
    return course == Track::Course::Winding ? room + 2 : room;
}

bool fitsOneLine(double width, int room, double ball) {
    return (room - 1 + 2 * kHalfBed) * ball <= width;
}

void addArrowhead(QPainterPath& path, QPointF tip, QPointF forward, double size) {
    const QPointF across{-forward.y(), forward.x()};
    path.moveTo(tip + (across - forward) * size);
    path.lineTo(tip);
    path.lineTo(tip - (across + forward) * size);
}

} // namespace

Track::Track(Course course, int room, int perLine, double ball, double spacing)
    : m_course{course}, m_room{std::max(room, 1)},
      m_lines{room <= perLine ? 1 : linesFor(placesFor(course, room), perLine)},
      m_perLine{std::max(perLine, 1)}, m_linesShown{m_lines}, m_ball{ball},
      m_spacing{winds() ? kWindingSpacing : spacing} {
    m_topMiddle.setX(bounds().width() / 2);
}

Track Track::within(double width, Course course, int room, double ball, double spacing) {
    if (fitsOneLine(width, room, ball) || room <= kFewestOnWindingLine) {
        return {course, room, room, ball, spacing};
    }
    const int most = course == Course::Winding
                         ? std::max(kFewestOnWindingLine,
                                    static_cast<int>(width / ball - 2 * kWindingMargin) + 3)
                         : std::max(1, static_cast<int>(width / ball - 2 * kWrappedMargin) + 1);
    const int places = placesFor(course, room);
    return {course, room, linesFor(places, std::max(2, linesFor(places, most))), ball, spacing};
}

Track Track::fitted(QRectF area, Course course, int room, Sizes sizes, double spacing, double zoom,
                    int firstShown) {
    const auto trackFor = [&](double ball) {
        return within(area.width(), course, room, ball, spacing);
    };
    const auto fits = [&](double ball) {
        const Track track = trackFor(ball);
        return (track.m_lines == 1 || ball <= sizes.good) &&
               track.bounds().height() <= area.height() && track.bounds().width() <= area.width();
    };
    double ball = std::floor(std::max(sizes.largest, sizes.smallest));
    while (ball > sizes.smallest && !fits(ball)) {
        --ball;
    }
    const double roomForOneLine =
        std::min(area.height() / kWindingSpacing, area.width() / (1 + 2 * kWindingMargin));
    Track track = trackFor(std::max(ball, std::floor(std::min(ball * zoom, roomForOneLine))));
    track.m_linesShown = std::clamp(
        static_cast<int>(area.height() / (track.m_spacing * track.m_ball)), 1, track.m_lines);
    track.m_firstShown = std::clamp(firstShown, 0, track.m_lines - track.m_linesShown);
    return track.at(area.center() - QPointF{0, track.bounds().height() / 2});
}

Track Track::at(QPointF topMiddle) const {
    Track moved = *this;
    moved.m_topMiddle = topMiddle;
    return moved;
}

double Track::span() const {
    return m_perLine - (winds() ? kStepsOfTurn : 1);
}

double Track::margin() const {
    return winds() ? kWindingMargin : m_lines > 1 ? kWrappedMargin : kHalfBed;
}

QRectF Track::bounds() const {
    const double width = (span() + 2 * margin()) * m_ball;
    return {m_topMiddle.x() - width / 2, m_topMiddle.y(), width, m_linesShown * m_spacing * m_ball};
}

// A winding line runs from the middle of one turn to the middle of the next.
int Track::lineOf(double place) const {
    const int line = static_cast<int>(std::floor((place + (winds() ? 1.5 : 0.5)) / m_perLine));
    return std::clamp(line, 0, m_lines - 1);
}

int Track::firstGapShown() const {
    return std::max(0, m_firstShown * m_perLine - (winds() ? 1 : 0));
}

int Track::lastGapShown() const {
    const int end = m_firstShown + m_linesShown;
    return end == m_lines ? m_room + 1 : end * m_perLine - (winds() ? 1 : 0);
}

double Track::visibilityOf(double place) const {
    const double fromStart = m_firstShown == 0 ? 1 : place + 1 - firstGapShown();
    return std::clamp(std::min(fromStart, lastGapShown() - place), 0.0, 1.0);
}

Track::Point Track::pointOf(double place) const {
    const int line = lineOf(place);
    const double along = place - line * m_perLine;
    const double y = line * m_spacing;
    if (!winds()) {
        return {{along, y}, {1, 0}};
    }
    const double way = line % 2 == 0 ? 1 : -1;
    const double start = line % 2 == 0 ? 0 : span();
    const bool entersByTurn = along < 0 && line > 0;
    const bool leavesByTurn = along > span() && line < m_lines - 1;
    if (!entersByTurn && !leavesByTurn) {
        return {{start + way * along, y}, {way, 0}};
    }
    const double end = leavesByTurn ? span() : 0;
    const double angle = (along - end) * std::numbers::pi / kStepsOfTurn;
    const double down = leavesByTurn ? 1 : -1;
    const QPointF outward{way * std::sin(angle), -down * std::cos(angle)};
    const QPointF pivot{start + way * end, y + down * kTurnRadius};
    return {
        pivot + outward * kTurnRadius, {way * std::cos(angle), down * std::sin(angle)}, outward};
}

QPointF Track::inPixels(QPointF balls) const {
    return m_topMiddle + (balls + QPointF{-span() / 2, (0.5 - m_firstShown) * m_spacing}) * m_ball;
}

QPointF Track::centreOf(double place, double count) const {
    return inPixels(pointOf(place).centre + QPointF{m_lines == 1 ? (m_perLine - count) / 2 : 0, 0});
}

QPointF Track::beside(double place, double count, double balls) const {
    const QPointF outward = pointOf(place).outward;
    return centreOf(place, count) +
           (outward.isNull() ? QPointF{0, -balls} : outward * std::abs(balls)) * m_ball;
}

QPointF Track::numberAt(double place, double count) const {
    // A number is wider than high, so it stands further from the outside of a turn.
    const double sideways = std::abs(pointOf(place).outward.x());
    return beside(place, count, -kNumberDistance - 0.2 * sideways);
}

int Track::nearest(QPointF at, double first, int places, int count) const {
    int best = std::max(places - 1, 0);
    double least = std::numeric_limits<double>::max();
    for (int index = 0; index < places; ++index) {
        const double distance = QLineF{at, centreOf(first + index, count)}.length();
        if (distance < least && visibilityOf(first + index) > 0) {
            least = distance;
            best = index;
        }
    }
    return best;
}

int Track::gapNear(QPointF at, int count) const {
    return nearest(at, -0.5, count + 1, count);
}

int Track::gapBeside(int gap, int count, int linesDown) const {
    Track whole = *this;
    whole.m_firstShown = 0;
    whole.m_linesShown = m_lines;
    const QPointF down{0, linesDown * m_spacing * m_ball};
    return whole.gapNear(whole.centreOf(gap - 0.5, count) + down, count);
}

int Track::slotUnder(QPointF at, int count) const {
    const int slot = nearest(at, 0, count, count);
    const QPointF offset = at - centreOf(slot, count);
    const bool hits = std::max(std::abs(offset.x()), std::abs(offset.y())) <= kHalfBed * m_ball;
    return count > 0 && hits && visibilityOf(slot) > 0 ? slot : -1;
}

QPainterPath Track::windingBed() const {
    QPainterPath middle{inPixels(pointOf(-1).centre)};
    for (int line = 0; line < m_lines - 1; ++line) {
        const bool isRight = line % 2 == 0;
        const QPointF pivot{isRight ? span() : 0, line * m_spacing + kTurnRadius};
        const QPointF corner{kTurnRadius, kTurnRadius};
        middle.arcTo({inPixels(pivot - corner), inPixels(pivot + corner)}, 90,
                     isRight ? -180 : 180);
    }
    middle.lineTo(inPixels(pointOf(std::max(m_room - 1, (m_lines - 1) * m_perLine)).centre));
    QPainterPathStroker stroker;
    stroker.setWidth(2 * kHalfBed * m_ball);
    stroker.setCapStyle(Qt::RoundCap);
    return stroker.createStroke(middle);
}

// An end at which the row goes on is cut off square, further out.
QPainterPath Track::bedOfLine(int line) const {
    const double y = line * m_spacing;
    const auto roundEnd = [&](double x) {
        return QRectF{inPixels({x - kHalfBed, y - kHalfBed}),
                      inPixels({x + kHalfBed, y + kHalfBed})};
    };
    QPainterPath outline{inPixels({0, y - kHalfBed})};
    if (line == m_lines - 1) {
        outline.arcTo(roundEnd(m_lines == 1 ? span() : m_room - 1 - line * m_perLine), 90, -180);
    } else {
        outline.lineTo(inPixels({span() + margin(), y - kHalfBed}));
        outline.lineTo(inPixels({span() + margin(), y + kHalfBed}));
    }
    if (line == 0) {
        outline.arcTo(roundEnd(0), 270, -180);
    } else {
        outline.lineTo(inPixels({-margin(), y + kHalfBed}));
        outline.lineTo(inPixels({-margin(), y - kHalfBed}));
    }
    outline.closeSubpath();
    return outline;
}

QPainterPath Track::bed() const {
    if (winds()) {
        return windingBed();
    }
    QPainterPath outline;
    if (m_course == Course::Tray) {
        const QPointF last{span() + margin(), (m_lines - 1) * m_spacing + kHalfBed};
        outline.addRoundedRect({inPixels({-margin(), -kHalfBed}), inPixels(last)},
                               kHalfBed * m_ball, kHalfBed * m_ball);
        return outline;
    }
    for (int line = 0; line < m_lines; ++line) {
        outline.addPath(bedOfLine(line));
    }
    return outline;
}

QPainterPath Track::arrows() const {
    constexpr double kSize = 0.11;
    constexpr double kBeyondBall = 0.82;
    QPainterPath heads;
    const auto addAt = [&](QPointF middle, QPointF forward) {
        addArrowhead(heads, middle + forward * kSize * m_ball / 2, forward, kSize * m_ball);
    };
    for (int line = 1; line < m_lines && m_course != Course::Tray; ++line) {
        if (winds()) {
            addAt(beside(line * m_perLine - kStepsOfTurn / 2.0, m_room, kNumberDistance), {0, 1});
        } else {
            addAt(inPixels({span() + kBeyondBall, (line - 1) * m_spacing}), {1, 0});
            addAt(inPixels({-kBeyondBall, line * m_spacing}), {1, 0});
        }
    }
    // On the straights they stand among the numbers, clear of every fifth.
    for (int gap = 2; gap < m_room && winds(); gap += 5) {
        if (const Point point = pointOf(gap - 0.5); point.outward.isNull()) {
            addAt(numberAt(gap - 0.5, m_room), point.forward);
        }
    }
    return heads;
}

QPainterPath Track::front() const {
    QPainterPath head;
    if (winds()) {
        addArrowhead(head, inPixels({-1.08, 0}), {1, 0}, 0.28 * m_ball);
        head.closeSubpath();
    }
    return head;
}

double Track::degreesRolled(double from, double to) const {
    const double way = std::abs(to - from);
    const double turns = way < 1.2 ? 0 : std::max(1.0, std::round(way / std::numbers::pi));
    return std::copysign(360 * turns, (to - from) * pointOf((from + to) / 2).forward.x());
}

} // namespace marblewise::art

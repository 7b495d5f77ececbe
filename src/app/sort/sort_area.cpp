#include "app/sort/sort_area.h"

#include "art/flight.h"

namespace marblewise::app {

// The place of a ball that is held is how far it is below the first of the handful to leave.
void SortArea::fillSeats(std::vector<Seat>& seats) const {
    const puzzle::Scene& tubes = scene()->scene();
    for (int tube = 0; tube < std::ssize(tubes); ++tube) {
        for (int slot = 0; slot < std::ssize(tubes[tube]); ++slot) {
            const int inHandful = slot - m_liftedSlot;
            Seat& seat = seats[tubes[tube][slot].id];
            if (tube == m_heldTube && inHandful >= 0 && inHandful < m_liftedCount) {
                seat = {isDragging() ? Seat::State::Carried : Seat::State::Lifted, tube,
                        static_cast<double>(m_drains ? -inHandful : m_liftedCount - 1 - inHandful)};
            } else {
                seat = {Seat::State::Resting, tube, static_cast<double>(slot)};
            }
        }
    }
}

PlayArea::Pose SortArea::poseAt(const Seat& seat) const {
    constexpr double kCarriedOverlap = 0.45;
    const double ball = m_rack.ballSize();
    switch (seat.state) {
    case Seat::State::Gone:
        return {.opacity = 0};
    case Seat::State::Carried:
        return {.seat = seat,
                .centre = pointer() + QPointF{0, seat.place * ball * kCarriedOverlap},
                .size = ball,
                .isAfloat = true};
    case Seat::State::Lifted:
        return {.seat = seat,
                .centre = m_rack.exitOf(seat.holder) + QPointF{0, seat.place * ball},
                .size = ball,
                .isAfloat = true};
    case Seat::State::Resting:
        break;
    }
    return {.seat = seat,
            .centre = m_rack.centreOf(seat.holder, static_cast<int>(seat.place)) +
                      (seat.holder == m_heldTube ? m_tubeOffset : QPointF{}),
            .size = ball};
}

bool SortArea::crosses(const Pose& start, const Seat& to) const {
    return m_arcs && (start.seat.holder != to.holder ||
                      std::abs(poseAt(to).centre.x() - start.centre.x()) > 1);
}

std::chrono::milliseconds SortArea::timeFor(const Pose& start, const Seat& to) const {
    constexpr std::chrono::milliseconds kRise{130};
    if (start.seat.state == Seat::State::Gone || to.state == Seat::State::Gone ||
        to.state == Seat::State::Carried) {
        return {};
    }
    const bool sinks = poseAt(to).centre.y() > start.centre.y();
    return crosses(start, to) ? travelTime() : std::min(travelTime(), sinks ? 2 * kRise : kRise);
}

PlayArea::Pose SortArea::poseBetween(const Pose& start, const Seat& to, double time) const {
    Pose pose = poseAt(to);
    art::Flight flight{start.centre, start.centre, start.centre, pose.centre};
    const bool isCrossing = crosses(start, to);
    if (isCrossing) {
        const QPointF exit = m_rack.exitOf(start.seat.holder);
        flight.exit = std::abs(exit.x() - start.centre.x()) <= 1 ? exit : start.centre;
        flight.entry = m_rack.mouthOf(to.holder);
    }
    const bool bounces = !m_isLiquid || (!isCrossing && pose.centre.y() <= start.centre.y());
    pose.centre = flight.at(bounces ? time : std::min(time, art::Flight::kLanding));
    pose.isAfloat = pose.isAfloat || (isCrossing && time < art::Flight::kLanding);
    return pose;
}

} // namespace marblewise::app

#include "app/zuma/zuma_area.h"

#include <cmath>

namespace marblewise::app {

void ZumaArea::fillSeats(std::vector<Seat>& seats) const {
    fillLine(seats, puzzle::kRowHolder);
    m_stacks.isEmpty() ? fillLine(seats, puzzle::kHandHolder) : fillStacks(seats);
    if (!scene()->colourOf(m_held)) {
        return;
    }
    Seat& held = seats[m_held];
    held.state = isDragging() ? Seat::State::Carried : Seat::State::Lifted;
    if (m_heldHasLeft && m_aimedHolder >= 0) {
        const auto& others = scene()->scene()[m_aimedHolder];
        const auto count =
            std::ssize(others) - std::ranges::count(others, m_held, &puzzle::Piece::id);
        held = {held.state, m_aimedHolder, m_aimedGap - 0.5, static_cast<double>(count)};
    }
}

void ZumaArea::fillLine(std::vector<Seat>& seats, int holder) const {
    std::vector<puzzle::Piece> pieces = scene()->scene()[holder];
    std::erase_if(pieces,
                  [&](const puzzle::Piece& piece) { return m_heldHasLeft && piece.id == m_held; });
    for (int slot = 0; slot < std::ssize(pieces); ++slot) {
        // A gap opens to both sides, so that it stays under the pointer.
        const double shift = holder != m_aimedHolder ? 0 : slot < m_aimedGap ? -0.5 : 0.5;
        seats[pieces[slot].id] = {Seat::State::Resting, holder, slot + shift,
                                  static_cast<double>(pieces.size())};
    }
}

void ZumaArea::fillStacks(std::vector<Seat>& seats) const {
    for (const puzzle::Piece& piece : scene()->scene()[puzzle::kHandHolder]) {
        seats[piece.id] = {Seat::State::Resting, puzzle::kHandHolder,
                           static_cast<double>(m_stacks.indexOf(symbolText(piece.colour))),
                           static_cast<double>(m_stacks.size())};
    }
}

PlayArea::Pose ZumaArea::poseAt(const Seat& seat) const {
    constexpr double kLiftedGrowth = 1.15;
    const art::Track& track = trackOf(seat.holder);
    switch (seat.state) {
    case Seat::State::Gone:
        return {.opacity = 0};
    case Seat::State::Carried:
        return {.seat = seat,
                .centre = pointer(),
                .size = (m_aimedHolder >= 0 ? trackOf(m_aimedHolder) : track).ballSize(),
                .growth = kLiftedGrowth,
                .isAfloat = true};
    case Seat::State::Lifted:
    case Seat::State::Resting:
        break;
    }
    const bool isLifted = seat.state == Seat::State::Lifted;
    return {.seat = seat,
            .centre = track.centreOf(seat.place, seat.count),
            .size = track.ballSize(),
            .opacity = track.visibilityOf(seat.place),
            .growth = isLifted ? kLiftedGrowth : 1,
            .isAfloat = isLifted};
}

std::chrono::milliseconds ZumaArea::timeFor(const Pose& /*start*/, const Seat& to) const {
    return to.state == Seat::State::Carried ? std::chrono::milliseconds{}
           : to.state == Seat::State::Gone  ? travelTime() / 2
                                            : travelTime();
}

PlayArea::Pose ZumaArea::poseBetween(const Pose& start, const Seat& to, double time) const {
    constexpr double kBurstGrowth = 1.5;
    if (to.state == Seat::State::Gone) {
        Pose pose = start;
        pose.opacity *= 1 - time;
        pose.growth = std::lerp(start.growth, kBurstGrowth, time * (2 - time));
        return pose;
    }
    const Seat& from = start.seat;
    const double gone = m_ease.valueForProgress(time);
    if (from.state == Seat::State::Gone) {
        Pose pose = poseAt(to);
        pose.opacity *= gone;
        return pose;
    }
    const auto liesInRow = [](const Seat& seat) {
        return seat.state == Seat::State::Resting && seat.holder == puzzle::kRowHolder;
    };
    if (liesInRow(from) && liesInRow(to)) {
        Pose pose = poseAt({to.state, to.holder, std::lerp(from.place, to.place, gone),
                            std::lerp(from.count, to.count, gone)});
        const double centring = m_row.lines() == 1 ? (to.count - from.count) / 2 : 0;
        pose.degrees = std::lerp(std::remainder(start.degrees, 360),
                                 m_row.degreesRolled(from.place, to.place - centring), gone);
        return pose;
    }
    // It flies straight. If it is sent elsewhere on the way, it flies on from where it is.
    Pose pose = poseAt(to);
    pose.seat.state = Seat::State::Lifted;
    pose.centre = start.centre + (pose.centre - start.centre) * gone;
    pose.size = std::lerp(start.size, pose.size, gone);
    pose.opacity = std::lerp(start.opacity, pose.opacity, gone);
    pose.growth = std::lerp(start.growth, pose.growth, gone);
    pose.isAfloat = pose.isAfloat || start.isAfloat || from.holder != to.holder;
    return pose;
}

} // namespace marblewise::app

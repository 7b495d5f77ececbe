#include "app/board/play_area.h"

namespace marblewise::app {

void PieceItem::setPieceId(int id) {
    m_pieceId = id;
    Q_EMIT pieceIdChanged();
}

void PieceItem::setAfloat(bool isAfloat) {
    if (std::exchange(m_isAfloat, isAfloat) != isAfloat) {
        Q_EMIT afloatChanged();
    }
}

PlayArea::PlayArea() {
    connect(this, &PlayArea::changed, this, &QQuickItem::polish);
    connect(&m_clock, &QAbstractAnimation::stateChanged, this, &PlayArea::movingChanged);
}

void PlayArea::setScene(SceneModel* scene) {
    m_scene = scene;
    connect(scene, &SceneModel::sceneChanged, this, &QQuickItem::polish);
    connect(scene, &SceneModel::modelReset, this, [this] { m_journeys.clear(); });
    Q_EMIT changed();
}

void PlayArea::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemChildAddedChange) {
        polish();
    }
}

void PlayArea::advance(Journey& journey, const Seat& seat, int now) const {
    if (seat != journey.to) {
        journey = {journey.drawn, seat, now,
                   static_cast<int>(timeFor(journey.drawn, seat).count())};
    }
    if (m_travelTime == 0 || journey.duration == 0 || now >= journey.began + journey.duration) {
        journey.duration = 0;
        journey.drawn = poseAt(seat);
    } else {
        journey.drawn = poseBetween(journey.start, seat,
                                    static_cast<double>(now - journey.began) / journey.duration);
    }
}

void PlayArea::updatePolish() {
    if (m_scene == nullptr) {
        return;
    }
    std::vector<Seat> seats(m_scene->rowCount());
    fillSeats(seats);
    const bool isNewScene = m_journeys.empty();
    m_journeys.resize(seats.size(), {.drawn = poseAt({})});
    const int now = isMoving() ? m_clock.currentTime() : 0;
    for (std::size_t id = 0; id < seats.size(); ++id) {
        if (isNewScene) {
            m_journeys[id].to = seats[id];
        }
        advance(m_journeys[id], seats[id], now);
    }

    for (QQuickItem* child : childItems()) {
        auto* piece = qobject_cast<PieceItem*>(child);
        if (piece == nullptr || piece->pieceId() < 0 || piece->pieceId() >= std::ssize(seats)) {
            continue;
        }
        const Pose& pose = m_journeys[piece->pieceId()].drawn;
        piece->setVisible(pose.opacity > 0);
        if (pose.opacity > 0) {
            piece->setSize({pose.size, pose.size});
            piece->setPosition(pose.centre - QPointF{pose.size, pose.size} / 2);
            piece->setOpacity(pose.opacity);
            piece->setScale(pose.growth);
            piece->setRotation(pose.degrees);
            piece->setAfloat(pose.isAfloat);
        }
    }

    const bool isUnderWay =
        std::ranges::any_of(m_journeys, [](const Journey& each) { return each.duration > 0; });
    isUnderWay ? m_clock.start() : m_clock.stop();
}

} // namespace marblewise::app

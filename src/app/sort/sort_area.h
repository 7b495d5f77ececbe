#pragma once

#include "app/board/play_area.h"
#include "art/rack.h"

namespace marblewise::app {

/// Places the balls of Ball Sort in their tubes, and flies them from one to another.
class SortArea : public marblewise::app::PlayArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::art::Rack rack MEMBER m_rack NOTIFY layoutChanged)
    Q_PROPERTY(bool liquid MEMBER m_isLiquid NOTIFY layoutChanged)
    Q_PROPERTY(bool drains MEMBER m_drains NOTIFY layoutChanged)
    /// Balls leave a tube by its exit. If not, as in an edit, they go straight.
    Q_PROPERTY(bool arcs MEMBER m_arcs NOTIFY layoutChanged)
    /// The balls that are lifted out: `liftedCount` of `heldTube`, from `liftedSlot` up.
    Q_PROPERTY(int heldTube MEMBER m_heldTube NOTIFY layoutChanged)
    Q_PROPERTY(int liftedSlot MEMBER m_liftedSlot NOTIFY layoutChanged)
    Q_PROPERTY(int liftedCount MEMBER m_liftedCount NOTIFY layoutChanged)
    /// How far `heldTube` itself is from its place.
    Q_PROPERTY(QPointF tubeOffset MEMBER m_tubeOffset NOTIFY layoutChanged)

public:
    SortArea() { connect(this, &SortArea::layoutChanged, this, &QQuickItem::polish); }

Q_SIGNALS:
    void layoutChanged();

private:
    void fillSeats(std::vector<Seat>& seats) const override;
    Pose poseAt(const Seat& seat) const override;
    std::chrono::milliseconds timeFor(const Pose& start, const Seat& to) const override;
    Pose poseBetween(const Pose& start, const Seat& to, double time) const override;

    bool crosses(const Pose& start, const Seat& to) const;

    art::Rack m_rack;
    bool m_isLiquid = false;
    bool m_drains = false;
    bool m_arcs = true;
    int m_heldTube = -1;
    int m_liftedSlot = 0;
    int m_liftedCount = 0;
    QPointF m_tubeOffset;
};

} // namespace marblewise::app

#pragma once

#include "app/board/play_area.h"
#include "art/track.h"

#include <QEasingCurve>

namespace marblewise::app {

/// Places the balls of Zuma's row and hand, and opens the gap that the held ball is aimed at.
class ZumaArea : public marblewise::app::PlayArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::art::Track row MEMBER m_row NOTIFY layoutChanged)
    Q_PROPERTY(marblewise::art::Track hand MEMBER m_hand NOTIFY layoutChanged)
    /// As ZumaGame has them.
    Q_PROPERTY(QString stacks MEMBER m_stacks NOTIFY layoutChanged)
    /// The piece that is held, or -1.
    Q_PROPERTY(int held MEMBER m_held NOTIFY layoutChanged)
    /// Its neighbours have closed up, as they do in an edit.
    Q_PROPERTY(bool heldHasLeft MEMBER m_heldHasLeft NOTIFY layoutChanged)
    /// The holder and the gap that stand open, or -1.
    Q_PROPERTY(int aimedHolder MEMBER m_aimedHolder NOTIFY layoutChanged)
    Q_PROPERTY(int aimedGap MEMBER m_aimedGap NOTIFY layoutChanged)

public:
    ZumaArea() { connect(this, &ZumaArea::layoutChanged, this, &QQuickItem::polish); }

Q_SIGNALS:
    void layoutChanged();

private:
    void fillSeats(std::vector<Seat>& seats) const override;
    Pose poseAt(const Seat& seat) const override;
    std::chrono::milliseconds timeFor(const Pose& start, const Seat& to) const override;
    Pose poseBetween(const Pose& start, const Seat& to, double time) const override;

    void fillLine(std::vector<Seat>& seats, int holder) const;
    void fillStacks(std::vector<Seat>& seats) const;
    const art::Track& trackOf(int holder) const {
        return holder == puzzle::kRowHolder ? m_row : m_hand;
    }

    art::Track m_row;
    art::Track m_hand;
    QString m_stacks;
    int m_held = -1;
    bool m_heldHasLeft = false;
    int m_aimedHolder = -1;
    int m_aimedGap = -1;
    QEasingCurve m_ease{QEasingCurve::InOutCubic};
};

} // namespace marblewise::app

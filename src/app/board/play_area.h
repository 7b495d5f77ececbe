#pragma once

#include "app/board/scene_model.h"

#include <QAbstractAnimation>
#include <QQuickItem>

#include <chrono>

namespace marblewise::app {

/// What QML draws a piece in. The PlayArea that it is a child of places, sizes and fades it.
class PieceItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int pieceId READ pieceId WRITE setPieceId NOTIFY pieceIdChanged)
    /// It is held, or on its way from one holder to another.
    Q_PROPERTY(bool afloat READ isAfloat NOTIFY afloatChanged)

public:
    int pieceId() const { return m_pieceId; }
    void setPieceId(int id);
    bool isAfloat() const { return m_isAfloat; }
    void setAfloat(bool isAfloat);

Q_SIGNALS:
    void pieceIdChanged();
    void afloatChanged();

private:
    int m_pieceId = -1;
    bool m_isAfloat = false;
};

/// The part of a board on which the pieces of a scene are placed.
///
/// No signal moves a piece. Once before each frame, every piece is given its seat afresh from the
/// scene and from what the player holds, and is drawn at that seat or on its way there. So a board
/// at rest shows the scene, in whatever order things have changed.
class PlayArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each game has its own")
    Q_PROPERTY(marblewise::app::SceneModel* scene READ scene WRITE setScene NOTIFY changed)
    /// For the journeys that begin now, in milliseconds. With 0, all pieces jump to their seats.
    Q_PROPERTY(int travelTime MEMBER m_travelTime NOTIFY changed)
    /// What is held follows the pointer.
    Q_PROPERTY(bool dragging MEMBER m_isDragging NOTIFY changed)
    Q_PROPERTY(QPointF pointer MEMBER m_pointer NOTIFY changed)
    /// Some piece is on its way.
    Q_PROPERTY(bool moving READ isMoving NOTIFY movingChanged)

public:
    PlayArea();

    SceneModel* scene() const { return m_scene; }
    void setScene(SceneModel* scene);
    bool isMoving() const { return m_clock.state() == QAbstractAnimation::Running; }

Q_SIGNALS:
    void changed();
    void movingChanged();

protected:
    /// Where a piece belongs. It holds no pixels, so it outlasts a change of size.
    struct Seat {
        enum class State { Gone, Resting, Lifted, Carried };

        State state = State::Gone;
        int holder = 0;
        double place = 0;
        double count = 0; ///< The balls of the holder, where its places depend on that.

        bool operator==(const Seat&) const = default;
    };

    /// How a piece is drawn in one frame.
    struct Pose {
        Seat seat; ///< Between two seats of one holder, it has a place between theirs.
        QPointF centre;
        double size = 0;
        double opacity = 1;
        double growth = 1;
        double degrees = 0;
        bool isAfloat = false;
    };

    /// Sets those of the pieces in the scene, by id.
    virtual void fillSeats(std::vector<Seat>& seats) const = 0;
    virtual Pose poseAt(const Seat& seat) const = 0;
    virtual std::chrono::milliseconds timeFor(const Pose& start, const Seat& to) const = 0;
    /// `time` runs from 0 to 1.
    virtual Pose poseBetween(const Pose& start, const Seat& to, double time) const = 0;

    std::chrono::milliseconds travelTime() const { return std::chrono::milliseconds{m_travelTime}; }
    bool isDragging() const { return m_isDragging; }
    QPointF pointer() const { return m_pointer; }

    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    struct Journey {
        Pose start;
        Seat to;
        int began = 0;
        int duration = 0; ///< 0 once it has arrived.
        Pose drawn;
    };

    /// Asks for each frame, at the pace of the window's other animations.
    class Clock : public QAbstractAnimation {
    public:
        explicit Clock(QQuickItem& item) : m_item{item} {}
        int duration() const override { return -1; }

    private:
        void updateCurrentTime(int /*time*/) override { m_item.polish(); }

        QQuickItem& m_item;
    };

    void advance(Journey& journey, const Seat& seat, int now) const;

    SceneModel* m_scene = nullptr;
    int m_travelTime = 0;
    bool m_isDragging = false;
    QPointF m_pointer;
    std::vector<Journey> m_journeys; ///< By piece id. Empty until a new scene has been drawn.
    Clock m_clock{*this};
};

} // namespace marblewise::app

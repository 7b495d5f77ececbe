#pragma once

#include "art/flight.h"
#include "art/pace.h"
#include "art/pour.h"
#include "art/rack.h"
#include "art/track.h"
#include "puzzle/looks.h"

#include <QQuickPaintedItem>
#include <QUrl>

namespace marblewise::app {

struct RackForQml {
    Q_GADGET
    QML_FOREIGN(marblewise::art::Rack)
    QML_VALUE_TYPE(rackGeometry)
};

struct TrackForQml {
    Q_GADGET
    QML_FOREIGN(marblewise::art::Track)
    QML_VALUE_TYPE(trackGeometry)
};

/// The geometry and colours of art/, which the exports use too.
class Art : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static marblewise::art::Rack rack(const QList<int>& capacities,
                                                  const QList<int>& sizes, int rule,
                                                  const QList<int>& rows, QRectF area) {
        return {capacities, sizes, static_cast<sort::Rule>(rule), rows, area};
    }
    Q_INVOKABLE static marblewise::art::Track rowTrack(int room, QRectF area, double zoom,
                                                       int firstLine);
    /// Stacks have their counts below them.
    Q_INVOKABLE static marblewise::art::Track handTrack(int room, QRectF area, double rowBall,
                                                        bool isStacked);
    /// The shares of a move's time at which its sound begins.
    Q_INVOKABLE static double landing() { return art::Flight::kLanding; }
    Q_INVOKABLE static double streamStart() { return art::Pour::kStreamStarts; }
    Q_INVOKABLE static QColor glass(bool dark);
    Q_INVOKABLE static double moveSeconds() {
        return std::chrono::duration<double>{art::pace::kMove}.count();
    }
    Q_INVOKABLE static int liftTime() { return art::pace::kLift.count(); }
};

/// Points from one tube into another.
class TubeArrow : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::art::Rack rack MEMBER m_rack NOTIFY changed)
    Q_PROPERTY(int fromTube MEMBER m_from NOTIFY changed)
    Q_PROPERTY(int toTube MEMBER m_to NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY changed)

public:
    TubeArrow() {
        connect(this, &TubeArrow::changed, this, [this] { update(); });
    }
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    art::Rack m_rack;
    int m_from = -1;
    int m_to = -1;
    QColor m_ink;
};

/// Lets QML show what art/ draws: image://ball/LETTERS/RRGGBB, to which /layer or /foot adds that
/// it is liquid, and image://glass/TINT/EDGE. Also icons in any colour: image://icon/NAME/RRGGBB.
void installArt(QQmlEngine& engine);

QUrl artOf(Colour colour, const puzzle::Looks& looks);

} // namespace marblewise::app

#pragma once

#include "art/flight.h"
#include "art/groove.h"
#include "art/pace.h"
#include "art/pour.h"
#include "art/rack.h"
#include "art/row_motion.h"
#include "puzzle/looks.h"

#include <QQuickPaintedItem>
#include <QUrl>

namespace marblewise::app {

struct RackForQml {
    Q_GADGET
    QML_FOREIGN(marblewise::art::Rack)
    QML_VALUE_TYPE(rackGeometry)
};

struct GrooveForQml {
    Q_GADGET
    QML_FOREIGN(marblewise::art::Groove)
    QML_VALUE_TYPE(grooveGeometry)
};

struct RollForQml {
    Q_GADGET
    QML_FOREIGN(marblewise::art::Roll)
    QML_VALUE_TYPE(rollGeometry)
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
    /// Its balls are at least `smallest`, and then `zoom` times as large, even if it has to scroll.
    Q_INVOKABLE static marblewise::art::Groove groove(int room, double smallest, double largest,
                                                      double spacing, QRectF area, double zoom,
                                                      int firstLine) {
        const auto fitted = art::Groove::fitted(room, largest, spacing, area);
        return fitted.enlarged(zoom * std::max(smallest, fitted.ballSize()), area, firstLine);
    }
    Q_INVOKABLE static marblewise::art::Roll roll(QPointF from, QPointF to, double ball) {
        return art::Roll::between(from, to, ball);
    }
    /// The shares of a move's time at which its sound begins.
    Q_INVOKABLE static double landing() { return art::Flight::kLanding; }
    Q_INVOKABLE static double streamStart() { return art::Pour::kStreamStarts; }
    Q_INVOKABLE static QPointF flightAt(QPointF start, QPointF exit, QPointF entry, QPointF end,
                                        double progress);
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

#include "art/flight.h"
#include "art/pour.h"
#include "sort/notation.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::art;

class MotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void liquidStaysLevelAndOnTheBoard() {
        const sort::Position level = *sort::parsePosition("pour:4:RGGG,GRRR,-,-,-,-,-");
        const Rack rack{level, 0};
        for (int to = 2; to < level.tubeCount(); ++to) {
            const Pour pour{rack, level, {0, to}, {}};
            for (const double time : {0.1, 0.3, 0.5, 0.7, 0.9}) {
                const QPolygonF liquid = pour.liquidAt(time, 1);
                const QRectF box = liquid.boundingRect();
                QCOMPARE(std::ranges::count_if(
                             liquid, [&](QPointF at) { return at.y() < box.top() + 1e-6; }),
                         2);
                QVERIFY(box.left() > 0 && box.right() < rack.size().width());
            }
            QCOMPARE(pour.liquidAt(1, 1), pour.liquidAt(0, 1));
        }
    }

    void aBallLandsBouncesAndSettles() {
        const Flight flight{{0, 100}, {0, 0}, {50, 0}, {50, 100}};
        QCOMPARE(flight.at(0), flight.start);
        QCOMPARE(flight.at(Flight::kLanding), flight.end);
        QCOMPARE_LT(flight.at(0.9).y(), 100);
        QCOMPARE(flight.at(1), flight.end);
    }
};

QTEST_MAIN(MotionTest)
#include "motion_test.moc"

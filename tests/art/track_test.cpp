#include "art/track.h"

#include <QLineF>
#include <QTest>

using marblewise::art::Track;
using Course = Track::Course;

namespace {

constexpr Track::Sizes kSizes{28, 46, 90};

double distance(QPointF one, QPointF other) {
    return QLineF{one, other}.length();
}

Track fitted(double width, double height, int room, double zoom = 1, int firstShown = 0) {
    return Track::fitted({10, 20, width, height}, Course::Winding, room, kSizes, 2, zoom,
                         firstShown);
}

} // namespace

class TrackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neighboursTouchAndNoBallsOverlap() {
        for (const int room : {3, 8, 22, 23, 60, 502}) {
            const Track track = Track::within(500, Course::Winding, room, 30);
            const QPainterPath bed = track.bed();
            for (int slot = 0; slot < room; ++slot) {
                const QPointF centre = track.centreOf(slot, room);
                QVERIFY(bed.contains(centre));
                QVERIFY(track.bounds().contains({centre - QPointF{15, 15}, QSizeF{30, 30}}));
                for (int other = 0; other < slot; ++other) {
                    const double apart = distance(centre, track.centreOf(other, room));
                    QVERIFY(other == slot - 1 ? std::abs(apart - 30) < 1e-6 : apart > 45);
                }
            }
        }
    }

    void aRollingBallNeverJumpsOrLeavesTheBed() {
        const Track track = Track::within(400, Course::Winding, 60, 30);
        const QPainterPath bed = track.bed();
        for (int tenth = -5; tenth < 590; ++tenth) {
            const QPointF centre = track.centreOf(tenth / 10.0, 60);
            QCOMPARE_LT(distance(centre, track.centreOf((tenth + 1) / 10.0, 60)), 3.2);
            QVERIFY(bed.contains(centre));
        }
    }

    void aLargerAreaOrAShorterRowNeverHasSmallerBalls() {
        for (const int room : {8, 14, 19, 20, 24, 38, 62, 150, 502}) {
            for (int width = 300; width < 1600; width += 37) {
                for (int height = 150; height < 800; height += 41) {
                    const Track track = fitted(width, height, room);
                    QCOMPARE_GE(fitted(width + 37, height, room).ballSize(), track.ballSize());
                    QCOMPARE_GE(fitted(width, height + 41, room).ballSize(), track.ballSize());
                    QCOMPARE_GE(fitted(width, height, room - 1).ballSize(), track.ballSize());
                    QVERIFY(QRectF(9, 19, width + 2, height + 2).contains(track.bounds()));
                }
            }
        }
    }

    void aRowWindsOnlyBelowTheGoodSizeAndKeepsThat() {
        QCOMPARE(fitted(840, 400, 18).lines(), 1);
        for (const int room : {18, 19, 24, 38}) {
            QCOMPARE(fitted(840, 400, room).ballSize(), kSizes.good);
        }
        QCOMPARE(fitted(840, 400, 19).lines(), 2);
    }

    void everyGapAndBallCanBeReachedByScrolling() {
        const int count = 500;
        for (const double zoom : {1.0, 2.0, 4.0}) {
            const Track top = fitted(500, 300, count + 2, zoom);
            for (int gap = 0; gap < count; ++gap) {
                const Track track = fitted(500, 300, count + 2, zoom, top.lineOf(gap));
                QCOMPARE(track.gapNear(track.centreOf(gap - 0.5, count), count), gap);
                QCOMPARE(track.slotUnder(track.centreOf(gap, count), count), gap);
                QCOMPARE(track.visibilityOf(gap), 1);
            }
            QCOMPARE(top.visibilityOf(count - 1), 0);
        }
    }

    void linesOnPaperReadLeftToRightAndAreOpenWhereTheRowGoesOn() {
        const Track track{Course::Lines, 25, 10, 40, 1.7};
        QCOMPARE(track.centreOf(10, 25).x(), track.centreOf(0, 25).x());
        QCOMPARE_GT(track.centreOf(11, 25).x(), track.centreOf(10, 25).x());
        const auto hasCorner = [&](int slot, double side) {
            return track.bed().contains(track.centreOf(slot, 25) + QPointF{side * 24, 24});
        };
        QVERIFY(!hasCorner(0, -1) && hasCorner(9, 1) && hasCorner(10, -1) && !hasCorner(24, 1));
    }

    void aBallRollsWholeTurnsTheWayItGoes() {
        const Track track = Track::within(400, Course::Winding, 30, 30);
        QCOMPARE(track.degreesRolled(3, 0), -360);
        QCOMPARE(track.degreesRolled(17, 14), 360);
        QCOMPARE(track.degreesRolled(3, 4), 0);
    }
};

QTEST_MAIN(TrackTest)
#include "track_test.moc"

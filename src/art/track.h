#pragma once

#include <QObject>
#include <QPainterPath>
#include <QRectF>

namespace marblewise::art {

/// Where Zuma's balls lie side by side. It is made for `room` balls, so that they keep their size
/// in play. One line is a straight groove, on which the balls are centred.
///
/// A *place* counts balls from the front, and may lie between two of them: ball 0 is at 0, and the
/// gap in front of it at -0.5.
class Track {
    Q_GADGET
    Q_PROPERTY(double ballSize READ ballSize CONSTANT)
    Q_PROPERTY(int lines READ lines CONSTANT)
    Q_PROPERTY(int firstShown MEMBER m_firstShown CONSTANT)
    Q_PROPERTY(int linesShown MEMBER m_linesShown CONSTANT)
    Q_PROPERTY(int firstGapShown READ firstGapShown CONSTANT)
    Q_PROPERTY(int lastGapShown READ lastGapShown CONSTANT)
    Q_PROPERTY(QRectF bounds READ bounds CONSTANT)

public:
    /// How balls go on once a line is full.
    enum class Course {
        Winding, ///< Round a turn and back: a row in the window, in an animation and on a page.
        Lines,   ///< From the left again, with open ends between: a row on paper.
        Tray,    ///< From the left again, all within one rim: a hand.
    };

    /// The sizes of ball that a window may use.
    struct Sizes {
        double smallest; ///< Where these do not fit, the track scrolls.
        double good;     ///< A straight groove is kept down to this, and no other course is larger.
        double largest;
    };

    Track() = default;
    /// `perLine` counts the two balls of a turn too. `spacing` is from line to line, in balls; a
    /// winding track has its own.
    Track(Course course, int room, int perLine, double ball, double spacing = kWindingSpacing);
    /// In lines of about one length, which take no more than the width.
    static Track within(double width, Course course, int room, double ball,
                        double spacing = kWindingSpacing);
    /// In the middle of the area. A larger area or a smaller room never gives smaller balls. If it
    /// has more lines than fit, those from `firstShown` on are shown.
    static Track fitted(QRectF area, Course course, int room, Sizes sizes, double spacing,
                        double zoom = 1, int firstShown = 0);
    /// The same, with the top middle of its bounds at that point.
    Track at(QPointF topMiddle) const;

    double ballSize() const { return m_ball; }
    int room() const { return m_room; }
    int lines() const { return m_lines; }
    int firstGapShown() const;
    int lastGapShown() const;
    /// Of the lines that are shown, with the space above and below them.
    QRectF bounds() const;

    Q_INVOKABLE int lineOf(double place) const;
    /// 1 on the lines that are shown, and down to 0 within one place of them.
    Q_INVOKABLE double visibilityOf(double place) const;
    /// When it holds `count` balls.
    Q_INVOKABLE QPointF centreOf(double place, double count) const;
    /// A point that is `balls` above the place, or below if that is negative. At a turn, both are
    /// on its outside.
    Q_INVOKABLE QPointF beside(double place, double count, double balls) const;
    /// Where the number of the ball at the place stands.
    Q_INVOKABLE QPointF numberAt(double place, double count) const;
    /// Of the shown gaps among `count` balls, from 0 to `count`.
    Q_INVOKABLE int gapNear(QPointF at, int count) const;
    /// The gap that is so many lines below another, shown or not.
    Q_INVOKABLE int gapBeside(int gap, int count, int linesDown) const;
    /// -1 where there is no ball.
    Q_INVOKABLE int slotUnder(QPointF at, int count) const;

    /// The outline of what the balls lie in.
    QPainterPath bed() const;
    /// Open arrowheads that show which way a row of several lines runs.
    QPainterPath arrows() const;
    /// A filled arrowhead before the first ball of a winding track.
    QPainterPath front() const;

    /// How far a ball turns on its way along the track: whole turns, so that its symbol ends
    /// upright, and none if it only makes room for another.
    double degreesRolled(double from, double to) const;

    bool operator==(const Track&) const = default;

private:
    /// With turns of this diameter, balls touch in them as they do on a straight.
    static constexpr double kWindingSpacing = 2;

    struct Point {
        QPointF centre;  ///< In balls, from place 0.
        QPointF forward; ///< Of length 1.
        QPointF outward; ///< Of length 1 at a turn, and 0 elsewhere.
    };

    bool winds() const { return m_course == Course::Winding && m_lines > 1; }
    /// From the first to the last centre on a line, in balls.
    double span() const;
    /// From those centres to the bounds.
    double margin() const;
    Point pointOf(double place) const;
    QPointF inPixels(QPointF balls) const;
    QPainterPath windingBed() const;
    QPainterPath bedOfLine(int line) const;
    /// Of the `count` places from `first` on, the shown one that is nearest, counted from `first`.
    int nearest(QPointF at, double first, int places, int count) const;

    Course m_course = Course::Winding;
    int m_room = 0;
    int m_lines = 1;
    int m_perLine = 1;
    int m_firstShown = 0;
    int m_linesShown = 1;
    double m_ball = 1;
    double m_spacing = kWindingSpacing;
    QPointF m_topMiddle; ///< Of the first line that is shown.
};

} // namespace marblewise::art

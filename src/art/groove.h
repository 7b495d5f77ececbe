#pragma once

#include <QObject>
#include <QRectF>

namespace marblewise::art {

/// Where Zuma's balls lie side by side: centred on one line, or else wrapped like text. It is
/// sized for `room` balls, so that they keep their size in play.
class Groove {
    Q_GADGET
    Q_PROPERTY(double ballSize MEMBER m_ball CONSTANT)
    Q_PROPERTY(int lines READ lines CONSTANT)

public:
    Groove() = default;
    /// `spacing` is from one line to the next, in balls.
    Groove(int room, int mostPerLine, double ball, double spacing, QPointF topMiddle);
    /// In the middle of the area, with balls as large as fit.
    static Groove fitted(int room, double largest, double spacing, QRectF area);

    int lines() const { return m_lines; }
    double bottom() const { return m_topMiddle.y() + m_lines * m_pitch; }
    Q_INVOKABLE QRectF outlineOf(int line) const;
    /// When it holds `count` balls.
    Q_INVOKABLE QPointF centreOf(int slot, int count) const;
    Q_INVOKABLE int slotNear(QPointF at, int count) const;

private:
    int m_lines = 1;
    int m_perLine = 1;
    double m_ball = 1;
    double m_pitch = 1;
    QPointF m_topMiddle;
};

} // namespace marblewise::art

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
    Q_PROPERTY(int firstShown MEMBER m_firstShown CONSTANT)
    Q_PROPERTY(int linesShown MEMBER m_linesShown CONSTANT)

public:
    Groove() = default;
    /// `spacing` is from one line to the next, in balls.
    Groove(int room, int mostPerLine, double ball, double spacing, QPointF topMiddle);
    /// In the middle of the area, with balls as large as fit.
    static Groove fitted(int room, double largest, double spacing, QRectF area);
    /// The same with larger balls. Of lines that no longer fit, those from `firstShown` on do.
    Groove enlarged(double ball, QRectF area, int firstShown) const;

    int lines() const { return m_lines; }
    double ballSize() const { return m_ball; }
    Q_INVOKABLE int lineOf(int slot) const { return slot / m_perLine; }
    Q_INVOKABLE bool shows(int slot) const {
        return lineOf(slot) >= m_firstShown && lineOf(slot) < m_firstShown + m_linesShown;
    }
    double bottom() const { return m_topMiddle.y() + m_lines * m_pitch; }
    Q_INVOKABLE QRectF outlineOf(int line) const;
    /// When it holds `count` balls.
    Q_INVOKABLE QPointF centreOf(int slot, int count) const;
    Q_INVOKABLE int slotNear(QPointF at, int count) const;

private:
    int m_room = 0;
    int m_lines = 1;
    int m_perLine = 1;
    int m_firstShown = 0;
    int m_linesShown = 1;
    double m_ball = 1;
    double m_pitch = 1;
    QPointF m_topMiddle;
};

} // namespace marblewise::art

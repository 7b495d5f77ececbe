#include "art/groove.h"

#include <algorithm>
#include <cmath>

namespace marblewise::art {

Groove::Groove(int room, int mostPerLine, double ball, double spacing, QPointF topMiddle)
    : m_room{room}, m_lines{std::max(1, (room + mostPerLine - 1) / mostPerLine)},
      m_perLine{std::max(1, (room + m_lines - 1) / m_lines)}, m_linesShown{m_lines}, m_ball{ball},
      m_pitch{ball * spacing}, m_topMiddle{topMiddle} {}

Groove Groove::fitted(int room, double largest, double spacing, QRectF area) {
    double ball = 4;
    // One line is best while its balls are easy to read. Each further line has to be worth it.
    for (int lines = 1; lines <= 24 && (lines != 2 || ball < 40); ++lines) {
        const int perLine = (std::max(room, 1) + lines - 1) / lines;
        const double size =
            std::min({largest, area.width() / (perLine + 0.31), area.height() / (lines * spacing)});
        ball = size > ball * 1.08 ? size : ball;
    }
    ball = std::floor(ball);
    Groove groove{room, std::max(1, static_cast<int>(area.width() / ball - 0.3)), ball, spacing,
                  area.center()};
    groove.m_topMiddle.ry() -= groove.m_lines * groove.m_pitch / 2;
    return groove;
}

Groove Groove::enlarged(double ball, QRectF area, int firstShown) const {
    ball = std::floor(std::min(ball, area.height() * m_ball / m_pitch));
    if (ball <= m_ball) {
        return *this;
    }
    Groove groove{m_room, std::max(1, static_cast<int>(area.width() / ball - 0.3)), ball,
                  m_pitch / m_ball, area.center()};
    groove.m_linesShown =
        std::clamp(static_cast<int>(area.height() / groove.m_pitch), 1, groove.m_lines);
    groove.m_firstShown = std::clamp(firstShown, 0, groove.m_lines - groove.m_linesShown);
    groove.m_topMiddle.ry() -= (groove.m_firstShown + groove.m_linesShown / 2.0) * groove.m_pitch;
    return groove;
}

QRectF Groove::outlineOf(int line) const {
    constexpr double kSpare = 0.24; // Of a ball, around the balls.
    QRectF outline{0, 0, (m_perLine + kSpare) * m_ball, (1 + kSpare) * m_ball};
    outline.moveCenter(m_topMiddle + QPointF{0, (line + 0.5) * m_pitch});
    return outline;
}

QPointF Groove::centreOf(int slot, int count) const {
    const int across = m_lines > 1 ? m_perLine : count;
    const auto [line, column] = std::div(slot, m_perLine);
    return m_topMiddle + QPointF{(column - (across - 1) / 2.0) * m_ball, (line + 0.5) * m_pitch};
}

int Groove::slotNear(QPointF at, int count) const {
    const QPointF offset = at - centreOf(0, count);
    const int line =
        std::clamp(qRound(offset.y() / m_pitch), m_firstShown, m_firstShown + m_linesShown - 1);
    const int column = std::clamp(qRound(offset.x() / m_ball), 0, m_perLine - 1);
    return std::max(0, std::min(count - 1, line * m_perLine + column));
}

} // namespace marblewise::art

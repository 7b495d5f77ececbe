#pragma once

#include <QPointF>

#include <algorithm>
#include <cmath>

namespace marblewise::art {

/// A ball's way from tube to tube: up to one mouth, over in an arc, and down from the other.
struct Flight {
    QPointF start;
    QPointF exit;
    QPointF entry;
    QPointF end;

    /// Where the ball is when `progress`, from 0 to 1, of the way lies behind it.
    QPointF at(double progress) const {
        const auto lengthOf = [](QPointF leg) { return std::hypot(leg.x(), leg.y()); };
        const double up = lengthOf(exit - start);
        const double over = lengthOf(entry - exit);
        const double down = lengthOf(end - entry);
        const double gone = std::clamp(progress, 0.0, 1.0) * (up + over + down);
        if (gone < up) {
            return start + (exit - start) * (gone / up);
        }
        if (gone < up + over) {
            const double part = (gone - up) / over;
            const double rise = std::abs(entry.x() - exit.x()) * 0.4 * part * (1 - part);
            return exit + (entry - exit) * part - QPointF{0, rise};
        }
        return down > 0 ? entry + (end - entry) * ((gone - up - over) / down) : end;
    }
};

} // namespace marblewise::art

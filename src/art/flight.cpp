#include "art/flight.h"

#include <algorithm>
#include <cmath>

namespace marblewise::art {
namespace {

double lengthOf(QPointF leg) {
    return std::hypot(leg.x(), leg.y());
}

/// 0 at both ends, and 1 in the middle.
double hump(double part) {
    return 4 * part * (1 - part);
}

} // namespace

QPointF Flight::at(double time) const {
    constexpr double kOverShare = 0.7;
    constexpr double kBounce = 0.07; // Of the fall.
    const double up = lengthOf(exit - start);
    const double over = lengthOf(entry - exit);
    const double fall = end.y() - entry.y();
    if (up + over == 0 && fall <= 0) {
        return start + (end - start) * (time * (2 - time));
    }
    if (time >= kLanding) {
        return end - QPointF{0, kBounce * std::max(fall, 0.0) *
                                    hump(std::min(1.0, (time - kLanding) / (1 - kLanding)))};
    }
    const double above = up + over == 0 ? 0 : kLanding * kOverShare;
    if (time >= above) {
        const double part = (time - above) / (kLanding - above);
        return entry + (end - entry) * (part * (0.3 + 0.7 * part));
    }
    const double share = time / above;
    const double gone = share * share * (3 - 2 * share) * (up + over);
    if (gone < up) {
        return start + (exit - start) * (gone / up);
    }
    const double part = (gone - up) / over;
    return exit + (entry - exit) * part -
           QPointF{0, std::abs(entry.x() - exit.x()) * 0.1 * hump(part)};
}

} // namespace marblewise::art

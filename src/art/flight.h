#pragma once

#include <QPointF>

namespace marblewise::art {

/// A ball's way from tube to tube: out of one, over in an arc, and down into the other, where it
/// bounces once.
struct Flight {
    QPointF start;
    QPointF exit;
    QPointF entry;
    QPointF end;

    /// The share of the time after which the ball first reaches its place.
    static constexpr double kLanding = 0.8;

    /// `time` runs from 0 to 1.
    QPointF at(double time) const;
};

} // namespace marblewise::art

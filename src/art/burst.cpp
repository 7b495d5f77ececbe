#include "art/burst.h"

#include "art/palette.h"

#include <QPainter>

#include <cmath>

namespace marblewise::art {
namespace {

constexpr int kStrongestWave = 5;

/// In balls.
double reachOf(int wave) {
    return 0.75 + 0.22 * std::min(wave, kStrongestWave);
}

} // namespace

QRectF boundsOfBurst(QPointF centre, double ball, int wave) {
    const double reach = (reachOf(wave) + 0.15) * ball;
    return {centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach};
}

void paintBurst(QPainter& painter, QPointF centre, double ball, const QColor& fill, int wave,
                double time) {
    const int shards = 6 + 2 * std::min(wave, kStrongestWave);
    const double out = time * (2 - time);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{mix(fill, Qt::black, 0.2F), 0.02 * ball * (1 - time)});
    for (int shard = 0; shard < shards; ++shard) {
        const bool isNear = shard % 2 == 0;
        const double distance = ball * std::lerp(0.3, reachOf(wave) * (isNear ? 0.72 : 1), out);
        const double radius = ball * (isNear ? 0.17 : 0.12) * (1 - time * time);
        painter.setBrush(isNear ? fill : mix(fill, Qt::white, 0.35F));
        painter.drawEllipse(
            centre + QLineF::fromPolar(distance, 360.0 * shard / shards + 20 * wave).p2(), radius,
            radius);
    }
    painter.restore();
}

} // namespace marblewise::art

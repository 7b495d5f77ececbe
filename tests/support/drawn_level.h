#pragma once

#include "art/ball_art.h"
#include "art/rack.h"
#include "sort/notation.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace marblewise::tests {

/// A PNG of the level, such as "ball:2:RG,GR,-", as a phone might show it.
inline QByteArray screenshotOf(std::string_view notation, const QList<int>& rows) {
    const sort::Position level = *sort::parseDraft(notation);
    const art::Rack rack{level, art::rowsOf(level.tubeCount(), 0, rows)};
    QImage image{1080, 2000, QImage::Format_RGB32};
    image.fill(QColor{0x1c, 0x20, 0x2c});
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::min(3.4, 1000 / rack.size().width());
    painter.translate((1080 - scale * rack.size().width()) / 2, 400);
    painter.scale(scale, scale);
    for (int tube = 0; tube < level.tubeCount(); ++tube) {
        art::paintGlass(painter, rack.glass(tube), Qt::lightGray, {255, 255, 255, 30});
        for (int slot = 0; slot < level.tubes[tube].size(); ++slot) {
            art::paintBall(painter, rack.stretch(tube, slot, 1).box,
                           art::styleOf(level.tubes[tube].balls[slot]));
        }
    }
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace marblewise::tests

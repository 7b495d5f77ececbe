#pragma once

#include "picture/export_content.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSizeF>

namespace marblewise::picture {

/// Where things stand on a page's board, in the terms of resources/phone/page.html.
struct PageBoard {
    QSizeF size;
    double ball = 0;
    bool isLiquid = false;
    QString background; ///< SVG elements.
    QJsonArray holders; ///< For each: the centre of each of its slots.
    /// For each position: the arrow of the next move, and the pictures in front of the balls.
    QJsonArray arrows;
    QList<QJsonObject> fronts;
    QJsonArray pictures; ///< What `fronts` counts: an address and a box.
};

/// `positions` has one more than the content has moves.
PageBoard pageBoardOf(const ExportContent& content, const Options& options,
                      std::span<const puzzle::Position> positions);

} // namespace marblewise::picture

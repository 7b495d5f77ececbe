#pragma once

#include "picture/export_content.h"

#include <QJsonArray>
#include <QJsonObject>

namespace marblewise::picture {

/// Where things stand on a page's board, in the terms of resources/phone/board.js.
struct PageBoard {
    double ball = 0;
    bool isLiquid = false;
    /// Ways to arrange it, of which the page takes the first unless another fills its room better.
    QJsonArray layouts;
    QList<QJsonObject> fronts; ///< For each position: the picture in front of each marked tube.
    QJsonArray pictures;       ///< What `fronts` counts: an address and a size.
};

/// `positions` has one more than the content has moves.
PageBoard pageBoardOf(const ExportContent& content, const Options& options,
                      std::span<const puzzle::Position> positions);

} // namespace marblewise::picture

#pragma once

#include "base/result.h"

#include <QImage>

#include <optional>
#include <string>
#include <vector>

class QMimeData;
class QUrl;

namespace marblewise::open {

/// A box that the player drew around one row of tubes, in the pixels of the image.
struct MarkedRow {
    QRect box;
    int tubes = 0; ///< 0 to have them counted.
    int capacity = 0;
};

/// What is to be opened: a file, or else pixels, or else bytes.
struct Source {
    QString path;
    QImage image;
    std::optional<QRect> box;    ///< The part of the image to read, in its pixels.
    std::vector<MarkedRow> rows; ///< If any, only these are read, whatever they hold.
    std::string bytes;
};

Source sourceOfText(const QString& text);

/// The file on this machine that a URL names, or an empty string.
QString pathOf(const QUrl& url);

/// What a paste or a drop means to give. A link is refused.
Result<Source> sourceIn(const QMimeData& data);

} // namespace marblewise::open

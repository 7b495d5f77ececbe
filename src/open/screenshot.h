#pragma once

#include "open/source.h"
#include "paste/reader.h"
#include "vision/reader.h"

#include <QImage>
#include <QRect>

#include <stop_token>

namespace marblewise::open {

struct Screenshot {
    QImage image; ///< Upright, perhaps scaled down.
    /// Its boxes are in the image's pixels. It has no tubes if no level was found.
    vision::Reading reading;
    std::vector<MarkedRow> rows; ///< Those that were asked for, each with its number of tubes.
};

inline QRect rectOf(const vision::Box& box) {
    return {box.x, box.y, box.width, box.height};
}

/// The number of tubes in each row.
std::vector<int> rowsIn(const vision::Reading& reading);

struct ScreenshotEntry {
    paste::Entry entry;
    Screenshot screenshot;
};

/// Reads the rows, or else the box, or else the whole image. Fails only if that is too large.
Result<ScreenshotEntry> readScreenshot(const QImage& image, std::optional<QRect> box,
                                       const std::vector<MarkedRow>& rows,
                                       const paste::ReadOptions& options,
                                       const std::stop_token& stop);

} // namespace marblewise::open

#pragma once

#include "open/source.h"
#include "paste/reader.h"

#include <QImage>
#include <QRect>

#include <stop_token>

namespace marblewise::open {

/// Where a level stands in the picture that it was read from.
struct Screenshot {
    struct Cell {
        QRect rect;
        bool doubtful = false;
    };
    struct Tube {
        QRect rect;
        std::vector<Cell> cells; ///< One for each slot, bottom to top, empty slots too.
        bool doubtful = false;   ///< In its size, or in what closes it.
    };

    QImage image;            ///< Upright, perhaps scaled down. The rects are in its pixels.
    std::vector<Tube> tubes; ///< In the level's order; none if no level was found.
    int tubesPerRow = 0;
    std::vector<QRect> unexplained; ///< Things like the tubes, which were not read.
    bool mayLackTubes = false;
    std::vector<MarkedRow> rows; ///< Those that were asked for, each with its number of tubes.
};

struct ScreenshotReading {
    paste::Entry entry;
    Screenshot screenshot;
};

/// Reads the rows, or else the box, or else the whole image. Fails only if that is too large.
Result<ScreenshotReading> readScreenshot(const QImage& image, std::optional<QRect> box,
                                         const std::vector<MarkedRow>& rows,
                                         const paste::ReadOptions& options,
                                         const std::stop_token& stop);

} // namespace marblewise::open

#pragma once

#include "formats/reader.h"
#include "puzzle/history.h"

#include <QImage>
#include <QRect>
#include <QString>

/// Any file or paste to puzzles.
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
    };

    QImage image;            ///< Upright, perhaps scaled down. The rects are in its pixels.
    std::vector<Tube> tubes; ///< In the level's order; none if no level was found.
    int tubesPerRow = 0;
};

struct Opened {
    std::vector<formats::Entry> entries;      ///< Never empty: a failure is an entry with an error.
    std::optional<puzzle::History> savedGame; ///< Then `entries` holds its puzzle.
    std::optional<Screenshot> screenshot;     ///< For any picture, even one that shows no level.
};

/// PNG, JPEG and WebP are known by their content.
/// What claims to be a saved game is never read as text, even if it is damaged or newer.
Opened fromBytes(std::string_view bytes, const formats::ReadOptions& options = {},
                 const std::stop_token& stop = {});

/// The ending .marblewise makes that claim too.
Opened fromFile(const QString& path, const formats::ReadOptions& options = {},
                const std::stop_token& stop = {});

/// Looks for a Ball Sort level in the picture, or in `box` alone, which is in the picture's pixels.
Opened fromImage(const QImage& image, std::optional<QRect> box = {},
                 const formats::ReadOptions& options = {}, const std::stop_token& stop = {});

} // namespace marblewise::open

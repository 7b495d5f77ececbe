#pragma once

#include "formats/reader.h"
#include "puzzle/history.h"

#include <QString>

/// Any file or paste to puzzles.
namespace marblewise::open {

struct Opened {
    std::vector<formats::Entry> entries;      ///< Never empty: a failure is an entry with an error.
    std::optional<puzzle::History> savedGame; ///< Then `entries` holds its puzzle.
};

/// What claims to be a saved game is never read as text, even if it is damaged or newer.
Opened fromBytes(std::string_view bytes, const formats::ReadOptions& options = {},
                 const std::stop_token& stop = {});

/// The ending .marblewise makes that claim too.
Opened fromFile(const QString& path, const formats::ReadOptions& options = {},
                const std::stop_token& stop = {});

} // namespace marblewise::open

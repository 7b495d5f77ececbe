#pragma once

#include "open/screenshot.h"
#include "open/source.h"
#include "paste/reader.h"
#include "puzzle/level.h"

#include <QString>

/// Any file or paste to puzzles.
namespace marblewise::open {

struct Opened {
    paste::Entries entries;                 ///< Never empty: a failure is an entry with an error.
    std::optional<puzzle::Level> savedGame; ///< Then `entries` holds its puzzle.
    std::optional<Screenshot> screenshot;   ///< For any picture, even one that shows no level.
    std::string text;          ///< Of any other input, with the lines that entries count.
    bool lacksContext = false; ///< The saved game is older than contexts.
};

/// The most that an input may have, given its first bytes: a picture may be larger than a text.
std::size_t mostBytesOf(std::string_view start);

/// The one way in for files, pastes, drops and standard input. Pictures are known by their content.
/// What claims to be a saved game, by its content or the ending .marblewise, is never read as text,
/// even if it is damaged or newer.
Opened from(const Source& source, const paste::ReadOptions& options = {},
            const std::stop_token& stop = {});

} // namespace marblewise::open

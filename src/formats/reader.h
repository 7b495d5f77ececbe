#pragma once

#include "puzzle/puzzle.h"

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

/// Puzzles as people have them: see docs/reading-puzzles.md.
namespace marblewise::formats {

inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;

/// What the user says about a Ball Sort level. The notation leaves none of it open.
struct ReadOptions {
    std::optional<sort::Rule> rule;
    sort::Rule assumedRule = sort::Rule::Ball; ///< If neither `rule` nor the text names one.
    std::optional<int> capacity;
    bool topFirst = false;
};

/// One puzzle of a text, or why there is none at that place.
struct Entry {
    /// Also set, beside the error, for a level that an editor can mend.
    std::optional<puzzle::Puzzle> puzzle;
    std::optional<Problem> error;
    std::vector<Problem> notes; ///< What was assumed. Callers add puzzle::warningsAbout.
    bool orderAssumed = false;  ///< The text does not show which end of a tube is its top.
    std::optional<int> expected;
    std::optional<int> output;   ///< The user's own answer in a judge's report.
    int line = 0;                ///< Where it starts, from 1; 0 for the text as a whole.
    std::string refusedNotation; ///< As written, if the error is about notation.

    bool operator==(const Entry&) const = default;
};

/// Works out the encoding, the game and the form. Never empty: text with no puzzle gives one entry
/// with an error. After a stop, the result is incomplete.
std::vector<Entry> read(std::string_view bytes, const ReadOptions& options = {},
                        const std::stop_token& stop = {});

} // namespace marblewise::formats

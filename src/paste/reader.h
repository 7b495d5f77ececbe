#pragma once

#include "paste/entries.h"

/// Puzzles as people have them: see docs/reading-puzzles.md.
namespace marblewise::paste {

inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;

/// What the user says about a Ball Sort level. The notation leaves none of it open.
struct ReadOptions {
    std::optional<sort::Rule> rule;
    sort::Rule assumedRule = sort::Rule::Ball; ///< If neither `rule` nor the text names one.
    std::optional<int> capacity;
    std::optional<puzzle::Order> order;
    int addedTubes = 0; ///< Empty ones, for each level.
    bool isSelected =
        false; ///< The player has picked these lines, so no word in them speaks against a puzzle.
};

/// Works out the game and the form. Never empty: text with no puzzle gives one entry
/// with an error. After a stop, the result is incomplete.
Entries read(std::string_view bytes, const ReadOptions& options = {},
             const std::stop_token& stop = {});

} // namespace marblewise::paste

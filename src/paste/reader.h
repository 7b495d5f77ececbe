#pragma once

#include "paste/entries.h"

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string_view>

/// Puzzles as people have them: see docs/reading-puzzles.md.
namespace marblewise::paste {

inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;

/// What the user says about a Ball Sort level. The notation leaves none of it open.
struct ReadOptions {
    std::optional<sort::Rule> rule;
    sort::Rule assumedRule = sort::Rule::Ball; ///< If neither `rule` nor the text names one.
    std::optional<int> capacity;
    bool topFirst = false;
};

/// Works out the encoding, the game and the form. Never empty: text with no puzzle gives one entry
/// with an error. After a stop, the result is incomplete.
Entries read(std::string_view bytes, const ReadOptions& options = {},
             const std::stop_token& stop = {});

} // namespace marblewise::paste

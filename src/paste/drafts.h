#pragma once

#include "paste/reader.h"

#include <string>

/// Puzzles as the recognisers find them, still in the text's own words, and what they come to.
namespace marblewise::paste {

using Cells = std::vector<std::string>;

inline Entry refusal(Problem problem, int line) {
    return {.error = std::move(problem), .line = line};
}

/// Each is a string of symbols or emoji, or a list of balls between commas or blanks.
Entry zumaEntry(std::string_view row, std::string_view hand, int line);

enum class Order { BottomFirst, TopFirst };

/// What holds for all levels of a text.
struct Context {
    ReadOptions options;
    std::optional<Order> order; ///< If the text says so in words.
    std::stop_token stop;
};

/// What a text says about a level, besides its tubes. Numbers are as written.
struct LevelSettings {
    Cells capacities; ///< One for all tubes, or one for each.
    std::optional<std::string> rule;
    std::optional<int> emptyTubes;
};

struct LevelDraft {
    std::vector<Cells> tubes; ///< A cell is a ball, an empty slot, or all balls in one word.
    LevelSettings settings;
    int line = 0;
};

/// Settles fillers, order, capacity and colours, and notes what it had to assume.
Entry levelEntry(LevelDraft draft, const Context& context);

} // namespace marblewise::paste

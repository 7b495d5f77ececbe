#pragma once

#include "paste/reader.h"

/// Puzzles as the recognisers find them, still in the text's own words, and what they come to.
namespace marblewise::paste {

using Cells = std::vector<std::string>;
using Tubes = std::vector<Cells>; ///< A cell is a ball, an empty slot, or all balls in one word.

inline Entry refusal(Problem problem, int line) {
    return {.error = std::move(problem), .line = line};
}

inline void doubt(Entry& entry, Problem why, int line) {
    entry.doubts.push_back(std::move(why));
    entry.doubtLine = entry.doubtLine > 0 ? entry.doubtLine : line;
}

/// Each is a string of symbols or emoji, or a list of balls between commas or blanks.
Entry zumaEntry(std::string_view row, std::string_view hand, int line);

using puzzle::Order;

/// What holds for all puzzles of a text.
struct Context {
    ReadOptions options;
    std::stop_token stop;
    puzzle::Reading likeliest; ///< For what a level leaves open.
    bool namesZuma = false;
    bool namesOnlySort = false;
};

struct LevelDraft {
    Tubes tubes;
    Cells capacities; ///< One for all tubes, or one for each.
    std::optional<std::string> rule;
    std::optional<Order> order; ///< As stated.
    int emptyTubes = 0;         ///< Stated, of which some may be listed.
    int line = 0;
    bool isUpright = false;
};

inline Cells flattened(const Tubes& tubes) {
    const auto cells = std::views::join(tubes);
    return {cells.begin(), cells.end()};
}

/// With a cell for each slot.
Tubes unpacked(Tubes tubes);

/// Settles fillers, order, capacity and colours, and notes what it had to assume.
Entry levelEntry(LevelDraft draft, const Context& context);

inline const sort::Position& levelOf(const Entry& entry) {
    return std::get<sort::Position>(entry.puzzle->opening);
}

bool hasRoom(const Entry& entry);

} // namespace marblewise::paste

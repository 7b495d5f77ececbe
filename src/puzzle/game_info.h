#pragma once

#include "puzzle/puzzle.h"

#include <array>

namespace marblewise::puzzle {

/// Both ends included. The code is that of the problem with a number outside.
struct Range {
    int least;
    int most;
    Problem::Code outside = Problem::Code::ColoursOutOfRange;
};

/// Zuma: balls in the row, colours, balls in hand. Ball Sort: capacity, colours, empty tubes.
template <class Value>
struct Sizes {
    Value size;
    Value colours;
    Value spare;
};

/// What differs between the games as data. words/games.h has what differs as words.
struct GameInfo {
    Game game;
    std::string_view id;               ///< Starts its notation, and names its autosave.
    Sizes<Range> ranges;               ///< What the generator may be asked for.
    std::array<Sizes<int>, 3> presets; ///< Easy, medium and hard.
};

inline constexpr auto kGames = std::to_array<GameInfo>({
    {Game::Zuma,
     "zuma",
     {{2, 60, Problem::Code::RowOutOfRange}, {1, 12}, {1, 30, Problem::Code::HandOutOfRange}},
     {{{9, 3, 5}, {14, 4, 6}, {22, 5, 8}}}},
    {Game::Sort,
     "sort",
     {{2, 12, Problem::Code::CapacityOutOfRange},
      {2, 16},
      {1, 4, Problem::Code::EmptyTubesOutOfRange}},
     {{{4, 4, 2}, {4, 7, 2}, {4, 11, 2}}}},
});

/// The game's row of a table. A table that lacks a row does not compile.
template <class Row, std::size_t Rows>
constexpr const Row& rowOf(Game game, const std::array<Row, Rows>& table) {
    static_assert(Rows == kGameCount, "Each game needs its row.");
    return table[static_cast<std::size_t>(game)];
}

constexpr const GameInfo& infoOf(Game game) {
    return rowOf(game, kGames);
}

} // namespace marblewise::puzzle

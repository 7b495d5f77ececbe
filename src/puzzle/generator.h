#pragma once

#include "puzzle/game_info.h"
#include "sort/random_marks.h"

#include <cstdint>

/// New puzzles with a proved par. docs/generating.md gives the method.
namespace marblewise::puzzle {

enum class Difficulty { Easy, Medium, Hard };

struct Recipe {
    Game game = Game::Zuma;
    Difficulty difficulty = Difficulty::Medium;
    int size = 0; ///< Zuma: balls in the row. Ball Sort: the capacity.
    int colours = 0;
    int spare = 0; ///< Zuma: balls in hand. Ball Sort: empty tubes.
    sort::Rule rule = sort::Rule::Ball;
    bool needsSplit = false;    ///< Zuma: see zuma::Trait::Split.
    std::optional<int> optimum; ///< The par wanted. In Ball Sort it replaces the difficulty.
    std::uint64_t seed = 0;
    sort::MarkCounts marks{};
    sort::Goal goal = sort::Goal::Sorted;
};

/// For each kind of mark.
inline constexpr Range kMarkedTubes{0, 4, Problem::Code::MarksOutOfRange};

Recipe presetFor(Game game, Difficulty difficulty);

/// The numbers of colours that go with the recipe's other sizes.
Range coloursFor(const Recipe& recipe);

struct Generated {
    Position opening;
    int par; ///< Proved.
};

/// The same recipe gives the same puzzle on every platform. A Problem if the recipe is out of
/// range, if it cannot be met within a fixed number of search nodes, or after a stop.
Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop = {});

} // namespace marblewise::puzzle

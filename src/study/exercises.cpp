#include "study/exercises.h"

#include "base/mapped.h"
#include "base/random.h"
#include "puzzle/generator.h"

#include <algorithm>

namespace marblewise::study {
namespace {

using puzzle::Difficulty;

constexpr int kMostFailures = 5;

puzzle::Recipe recipeAt(puzzle::Game game, int index, int count) {
    puzzle::Recipe recipe = presetFor(game, Difficulty::Easy);
    const puzzle::Recipe last = presetFor(game, Difficulty::Medium);
    // Each size gets an equal share of the puzzles.
    const auto grow = [&](int& size, int most) { size += (most - size + 1) * index / count; };
    grow(recipe.size, last.size);
    grow(recipe.colours, last.colours);
    grow(recipe.spare, last.spare);
    // A larger level takes more moves by itself. A longer Zuma row need not, so its par is set.
    if (rowOf(game, std::array{true, false})) {
        grow(recipe.optimum.emplace(3), 5);
    }
    recipe.difficulty = static_cast<Difficulty>(3 * index / count);
    return recipe;
}

} // namespace

Result<std::vector<puzzle::Puzzle>> risingPuzzles(puzzle::Game game, int count, std::uint64_t seed,
                                                  const std::stop_token& stop) {
    Random seeds{seed};
    std::vector<puzzle::Generated> made;
    for (int failures = 0; std::ssize(made) < count;) {
        puzzle::Recipe recipe = recipeAt(game, static_cast<int>(made.size()), count);
        recipe.seed = seeds.next();
        const auto next = generate(recipe, stop);
        if (!next && (++failures == kMostFailures || stop.stop_requested())) {
            return next.error();
        }
        if (next && std::ranges::count(made, next->opening, &puzzle::Generated::opening) == 0) {
            made.push_back(*next);
        }
    }
    std::ranges::stable_sort(made, {}, &puzzle::Generated::par);
    return mapped(made, [](const puzzle::Generated& each) { return puzzle::Puzzle{each.opening}; });
}

std::vector<Exercise> exercisesOf(const std::vector<puzzle::Puzzle>& puzzles,
                                  const search::Limits& limits, const std::stop_token& stop) {
    return mapped(puzzles, [&](const puzzle::Puzzle& each) {
        return Exercise{each, puzzle::solve(each.opening, limits, stop)};
    });
}

} // namespace marblewise::study

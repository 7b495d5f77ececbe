#include "study/exercises.h"

#include "base/mapped.h"
#include "base/random.h"
#include "puzzle/generator.h"
#include "sort/counts.h"
#include "sort/textbook_space.h"

#include <algorithm>
#include <set>

namespace marblewise::study {
namespace {

using puzzle::Difficulty;

constexpr int kMostFailures = 5;
/// Small levels are few, so a long worksheet has to repeat some in other colours.
constexpr int kMostLookAlikes = 20;

/// The same for levels that differ only in their colours and the order of their tubes.
std::string patternOf(const sort::Position& level) {
    Balls colours = mapped(talliesOf(level), [](Tally tally) { return tally.colour; });
    std::ranges::sort(colours);
    std::set<std::string> keys;
    Balls others = colours;
    for (bool hasMore = true; hasMore; hasMore = std::ranges::next_permutation(others).found) {
        sort::Position recoloured = level;
        for (sort::Tube& tube : recoloured.tubes) {
            for (Colour& ball : tube.balls) {
                ball = others[std::ranges::find(colours, ball) - colours.begin()];
            }
        }
        keys.insert(sort::TextbookSpace::keyOf(recoloured));
    }
    return *keys.begin();
}

puzzle::Recipe recipeAt(puzzle::Game game, int index, int count) {
    puzzle::Recipe recipe = presetFor(game, Difficulty::Easy);
    puzzle::Recipe last = presetFor(game, Difficulty::Medium);
    recipe.optimum = 3;
    last.optimum = 5;
    // Even Ball Sort's easy preset takes more moves than a pencil can follow.
    if (rowOf(game, std::array{false, true})) {
        recipe = {.game = game, .size = 3, .colours = 3, .spare = 2, .optimum = 5};
        last = {.game = game, .size = 4, .colours = 4, .spare = 2, .optimum = 12};
    }
    // Each size gets an equal share of the puzzles.
    const auto grow = [&](int& size, int most) { size += (most - size + 1) * index / count; };
    grow(recipe.size, last.size);
    grow(recipe.colours, last.colours);
    grow(recipe.spare, last.spare);
    grow(*recipe.optimum, *last.optimum);
    recipe.difficulty = static_cast<Difficulty>(3 * index / count);
    return recipe;
}

} // namespace

Result<std::vector<puzzle::Puzzle>> risingPuzzles(puzzle::Game game, int count, std::uint64_t seed,
                                                  const std::stop_token& stop) {
    Random seeds{seed};
    std::vector<puzzle::Generated> made;
    std::set<std::string> patterns;
    int lookAlikes = 0;
    for (int failures = 0; std::ssize(made) < count;) {
        puzzle::Recipe recipe = recipeAt(game, static_cast<int>(made.size()), count);
        recipe.seed = seeds.next();
        const auto next = generate(recipe, stop);
        if (!next && (++failures == kMostFailures || stop.stop_requested())) {
            return next.error();
        }
        if (!next || std::ranges::count(made, next->opening, &puzzle::Generated::opening) > 0) {
            continue;
        }
        const auto* level = std::get_if<sort::Position>(&next->opening);
        if (level == nullptr || patterns.insert(patternOf(*level)).second ||
            ++lookAlikes > kMostLookAlikes) {
            made.push_back(*next);
            lookAlikes = 0;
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

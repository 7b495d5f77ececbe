#include "puzzle/pack_recipes.h"

#include "sort/generator.h"
#include "zuma/generator.h"

#include <array>

namespace marblewise::puzzle {
namespace {

using enum zuma::Trait;
using enum sort::Rule;

// Row, colours, hand, percentile, par, trait.
constexpr std::array<zuma::Recipe, kLevelsInPack> kZumaLevels{{
    {2, 1, 1, 0, 1},
    {3, 2, 3, 0, 3},
    {5, 2, 2, 50, 1, Cascade},
    {8, 3, 3, 50, 1, Cascade},
    {8, 3, 4, 30, 2, GroupOfFour},
    {9, 3, 4, 50, 3, SpareBalls},
    {9, 3, 4, 20, 3, Patience},
    {12, 4, 4, 60, 3, Cascade},
    {12, 4, 5, 70, 4, Patience},
    {10, 3, 2, 50, 2, Split},
    {12, 3, 4, 50, 3, Split},
    {15, 4, 5, 80, 4},
    {16, 5, 5, 90, 5},
    {15, 4, 5, 70, 4, Split},
    {16, 3, 5, 50, 5, Spacer},
    {18, 5, 6, 90, 5, Cascade},
    {18, 3, 6, 70, 6, Spacer},
    {20, 5, 6, 100, 6},
    {22, 5, 6, 100, 6, Split},
    {25, 6, 7, 100, 7},
    {24, 4, 7, 100, {}, Spacer},
    {28, 6, 8, 100, 8, Split},
    {30, 6, 9, 100, 9, Split},
    {36, 7, 10, 100, 10, Split},
}};

// Capacity, colours, empty tubes, rule, percentile, par.
constexpr std::array<sort::Recipe, kLevelsInPack> kSortLevels{{
    {3, 2, 1, Ball, 0, 1}, {3, 2, 1, Ball, 0, 3}, {3, 3, 2, Ball, 30},   {4, 3, 2, Ball, 50},
    {4, 4, 2, Ball, 60},   {4, 4, 2, Pour, 30},   {4, 5, 2, Pour, 70},   {4, 5, 2, Run, 90},
    {4, 6, 2, Ball, 80},   {4, 3, 1, Ball, 50},   {4, 4, 1, Pour, 80},   {4, 7, 2, Run, 90},
    {6, 4, 2, Ball, 50},   {4, 8, 2, Pour, 90},   {4, 9, 2, Ball, 90},   {4, 6, 1, Ball, 100},
    {6, 6, 2, Pour, 90},   {5, 8, 2, Run, 100},   {4, 12, 2, Pour, 100}, {8, 5, 2, Ball, 90},
    {4, 12, 2, Ball, 100}, {5, 10, 2, Ball, 100}, {8, 8, 2, Pour, 100},  {6, 11, 2, Ball, 100},
}};

constexpr sort::Recipe special(int capacity, int colours, int emptyTubes, sort::Rule rule,
                               int percentile, sort::MarkCounts marks,
                               sort::Goal goal = sort::Goal::Sorted) {
    return {capacity, colours, emptyTubes, rule, percentile, {}, 0, marks, goal};
}

// The marks are bolts, rims, curtains, counters and padlocks.
constexpr std::array<sort::Recipe, kLevelsInPack> kSpecialLevels{{
    special(3, 2, 0, Ball, 30, {1}),
    special(4, 4, 1, Pour, 60, {1}),
    special(4, 6, 1, Pour, 80, {2}),
    special(3, 3, 0, Ball, 30, {0, 1}),
    special(4, 5, 1, Pour, 60, {0, 1}),
    special(4, 6, 0, Pour, 80, {0, 3}),
    special(3, 3, 2, Ball, 30, {0, 0, 1}),
    special(4, 5, 2, Pour, 60, {0, 0, 1}),
    special(4, 7, 2, Pour, 80, {0, 0, 2}),
    special(3, 4, 2, Ball, 30, {0, 0, 0, 1}),
    special(4, 7, 2, Pour, 80, {0, 0, 0, 2}),
    special(4, 4, 1, Pour, 70, {0, 0, 0, 0, 1}),
    special(4, 3, 1, Ball, 40, {}, sort::Goal::Unmixed),
    special(5, 6, 1, Pour, 80, {}, sort::Goal::Unmixed),
    special(4, 3, 1, Ball, 40, {}, sort::Goal::Gathered),
    special(5, 6, 1, Pour, 80, {}, sort::Goal::Gathered),
    special(3, 3, 2, Drain, 30, {}),
    special(4, 5, 2, Drain, 60, {}),
    special(4, 7, 2, Drain, 80, {}),
    special(4, 8, 1, Pour, 90, {1, 1}),
    special(4, 8, 1, Ball, 90, {1, 0, 1, 0, 1}),
    special(5, 9, 1, Pour, 100, {0, 2, 1, 1}),
    special(4, 8, 1, Drain, 100, {1, 1, 1}),
    special(5, 10, 1, Pour, 100, {1, 1, 2, 1, 1}),
}};

template <class GameRecipe>
Result<Generated> levelFrom(GameRecipe recipe, int seed, const std::stop_token& stop) {
    recipe.seed = seed;
    const auto made = generate(recipe, stop);
    if (!made) {
        return made.error();
    }
    const auto& [opening, par] = *made;
    return Generated{opening, par};
}

} // namespace

Result<Generated> generateLevel(Pack pack, int index, const std::stop_token& stop) {
    switch (pack) {
    case Pack::Zuma:
        return levelFrom(kZumaLevels.at(index), index, stop);
    case Pack::Sort:
        return levelFrom(kSortLevels.at(index), index, stop);
    case Pack::Special:
        break;
    }
    return levelFrom(kSpecialLevels.at(index), index, stop);
}

} // namespace marblewise::puzzle

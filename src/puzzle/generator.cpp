#include "puzzle/generator.h"

#include "sort/generator.h"
#include "zuma/generator.h"

#include <algorithm>
#include <array>

namespace marblewise::puzzle {
namespace {

using Code = Problem::Code;

struct Preset {
    int size;
    int colours;
    int spare;
};

// By difficulty.
constexpr auto kZumaPresets = std::to_array<Preset>({{9, 3, 5}, {14, 4, 6}, {22, 5, 8}});
constexpr auto kSortPresets = std::to_array<Preset>({{4, 4, 2}, {4, 7, 2}, {4, 11, 2}});
constexpr std::array kPercentiles{20, 60, 100};

int percentileOf(Difficulty difficulty) {
    return kPercentiles[static_cast<int>(difficulty)];
}

std::optional<Problem> whyOutside(Range range, int value, Code code) {
    if (value < range.least || value > range.most) {
        return Problem{code, {range.least, range.most}};
    }
    return std::nullopt;
}

std::optional<Problem> whyOutOfRange(const Recipe& recipe) {
    const Ranges ranges = rangesFor(recipe.game);
    const bool isZuma = recipe.game == Game::Zuma;
    if (auto problem = whyOutside(ranges.size, recipe.size,
                                  isZuma ? Code::RowOutOfRange : Code::CapacityOutOfRange)) {
        return problem;
    }
    if (auto problem = whyOutside(ranges.spare, recipe.spare,
                                  isZuma ? Code::HandOutOfRange : Code::EmptyTubesOutOfRange)) {
        return problem;
    }
    return whyOutside(ranges.colours, recipe.colours, Code::ColoursOutOfRange);
}

Result<Generated> generateZuma(const Recipe& recipe, const std::stop_token& stop) {
    if (recipe.colours < coloursFor(recipe).least) {
        return Problem{Code::OneColourRow};
    }
    if (recipe.colours > coloursFor(recipe).most) {
        return Problem{Code::TooFewBallsForColours, {recipe.colours}};
    }
    if (auto problem =
            whyOutside({1, recipe.spare}, recipe.optimum.value_or(1), Code::OptimumOutOfRange)) {
        return *problem;
    }
    const auto made = zuma::generate(
        {recipe.size, recipe.colours, recipe.spare, percentileOf(recipe.difficulty), recipe.optimum,
         recipe.needsSplit ? std::optional{zuma::Trait::Split} : std::nullopt, recipe.seed},
        stop);
    if (!made) {
        return made.error();
    }
    return Generated{made->opening, made->answer};
}

Result<Generated> generateSort(const Recipe& recipe, const std::stop_token& stop) {
    constexpr Range kPars{1, 500};
    if (auto problem = whyOutside(kPars, recipe.optimum.value_or(1), Code::OptimumOutOfRange)) {
        return *problem;
    }
    const auto made = sort::generate({recipe.size, recipe.colours, recipe.spare, recipe.rule,
                                      percentileOf(recipe.difficulty), recipe.optimum, recipe.seed},
                                     stop);
    if (!made) {
        return made.error();
    }
    return Generated{made->opening, made->par};
}

} // namespace

Recipe presetFor(Game game, Difficulty difficulty) {
    const Preset preset =
        (game == Game::Zuma ? kZumaPresets : kSortPresets)[static_cast<int>(difficulty)];
    return {game, difficulty, preset.size, preset.colours, preset.spare};
}

Ranges rangesFor(Game game) {
    return game == Game::Zuma ? Ranges{{2, 60}, {1, 12}, {1, 30}}
                              : Ranges{{2, 12}, {2, 16}, {1, 4}};
}

Range coloursFor(const Recipe& recipe) {
    const Range any = rangesFor(recipe.game).colours;
    if (recipe.game != Game::Zuma) {
        return any;
    }
    return {recipe.size < zuma::kGroupSize ? 1 : 2,
            std::min({any.most, recipe.size, (recipe.size + recipe.spare) / zuma::kGroupSize})};
}

Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop) {
    if (auto problem = whyOutOfRange(recipe)) {
        return *problem;
    }
    return recipe.game == Game::Zuma ? generateZuma(recipe, stop) : generateSort(recipe, stop);
}

} // namespace marblewise::puzzle

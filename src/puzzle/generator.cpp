#include "puzzle/generator.h"

#include "base/overloaded.h"
#include "sort/generator.h"
#include "zuma/generator.h"

#include <algorithm>
#include <array>
#include <utility>

namespace marblewise::puzzle {
namespace {

using Code = Problem::Code;

// By difficulty.
constexpr std::array kPercentiles{20, 60, 100};

int percentileOf(Difficulty difficulty) {
    return kPercentiles[static_cast<int>(difficulty)];
}

std::optional<Problem> whyOutside(Range range, int value) {
    if (value < range.least || value > range.most) {
        return Problem{range.outside, {range.least, range.most}};
    }
    return std::nullopt;
}

Result<Generated> generateLike(const zuma::Position& /*game*/, const Recipe& recipe,
                               const std::stop_token& stop) {
    if (recipe.colours < coloursFor(recipe).least) {
        return Problem{Code::OneColourRow};
    }
    if (recipe.colours > coloursFor(recipe).most) {
        return Problem{Code::TooFewBallsForColours, {recipe.colours}};
    }
    if (auto problem =
            whyOutside({1, recipe.spare, Code::OptimumOutOfRange}, recipe.optimum.value_or(1))) {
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

Result<Generated> generateLike(const sort::Position& /*game*/, const Recipe& recipe,
                               const std::stop_token& stop) {
    if (auto problem = whyOutside({1, 500, Code::OptimumOutOfRange}, recipe.optimum.value_or(1))) {
        return *problem;
    }
    // Curtains and counters go on full tubes, of which two must stay open.
    int toClose = std::max(0, recipe.colours - 2);
    for (const sort::MarkInfo& info : sort::kGeneratedMarks) {
        const int count = recipe.marks[static_cast<std::size_t>(info.kind)];
        Range range = kMarkedTubes;
        range.most = std::min(range.most, sort::coversBalls(info.kind)
                                              ? std::exchange(toClose, toClose - count)
                                              : recipe.colours);
        if (auto problem = whyOutside(range, count)) {
            return *problem;
        }
    }
    const auto made = sort::generate({recipe.size, recipe.colours, recipe.spare, recipe.rule,
                                      percentileOf(recipe.difficulty), recipe.optimum, recipe.seed,
                                      recipe.marks, recipe.goal},
                                     stop);
    if (!made) {
        return made.error();
    }
    return Generated{made->opening, made->par};
}

} // namespace

Recipe presetFor(Game game, Difficulty difficulty) {
    const auto [size, colours, spare] = infoOf(game).presets[static_cast<int>(difficulty)];
    return {game, difficulty, size, colours, spare};
}

Range coloursFor(const Recipe& recipe) {
    const Range any = infoOf(recipe.game).ranges.colours;
    const auto inZuma = [&](const zuma::Position&) {
        return Range{
            recipe.size < zuma::kGroupSize ? 1 : 2,
            std::min({any.most, recipe.size, (recipe.size + recipe.spare) / zuma::kGroupSize})};
    };
    return visitGame(recipe.game, Overloaded{inZuma, [&](const sort::Position&) { return any; }});
}

Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop) {
    const auto& [size, colours, spare] = infoOf(recipe.game).ranges;
    for (const auto& problem : {whyOutside(size, recipe.size), whyOutside(spare, recipe.spare),
                                whyOutside(colours, recipe.colours)}) {
        if (problem) {
            return *problem;
        }
    }
    return visitGame(recipe.game,
                     [&](const auto& game) { return generateLike(game, recipe, stop); });
}

} // namespace marblewise::puzzle

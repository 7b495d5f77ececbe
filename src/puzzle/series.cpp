#include "puzzle/series.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

/// The daily puzzle is as hard as this level of the endless run.
constexpr int kDailyRank = 8;

Recipe recipeFor(const zuma::Position& /*game*/, Series /*series*/, int rank) {
    const int row = std::min(12 + rank, 44);
    return {.game = Game::Zuma,
            .difficulty = rank < 4 ? Difficulty::Medium : Difficulty::Hard,
            .size = row,
            .colours = std::min(4 + rank / 8, 7),
            .spare = 2 + row / 4};
}

Recipe recipeFor(const sort::Position& /*game*/, Series series, int rank) {
    if (series == Series::Mystery) {
        // Under the other rules a hidden ball would split a run, and par would not be comparable.
        return {Game::Sort, Difficulty::Easy, 4, std::min(3 + rank / 2, 10), 2};
    }
    Recipe recipe{Game::Sort,
                  rank < 4 ? Difficulty::Medium : Difficulty::Hard,
                  4 + std::clamp((rank - 8) / 8, 0, 3),
                  std::min(5 + rank / 2, 12),
                  2,
                  rank % 2 == 1 && rank < 20 ? sort::Rule::Ball : sort::Rule::Pour};
    if (rank % 6 == 0) {
        const auto kind = static_cast<sort::Mark::Kind>(rank / 6 % 4);
        recipe.marks[static_cast<std::size_t>(kind)] = 1;
        recipe.spare = coversBalls(kind) ? 2 : 1;
    }
    return recipe;
}

} // namespace

Result<Generated> generateInSeries(Game game, Series series, int number,
                                   const std::stop_token& stop) {
    constexpr std::uint64_t kTries = 8;
    Recipe recipe = visitGame(game, [&](const auto& own) {
        return recipeFor(own, series, series == Series::Daily ? kDailyRank : number);
    });
    for (std::uint64_t attempt = 1;; ++attempt) {
        recipe.seed = static_cast<std::uint64_t>(series) << 48U | attempt << 32U |
                      static_cast<std::uint32_t>(number);
        auto made = generate(recipe, stop);
        if (made || attempt == kTries || stop.stop_requested()) {
            return made;
        }
    }
}

sort::Position concealed(sort::Position level) {
    for (sort::Tube& tube : level.tubes) {
        std::fill_n(tube.balls.begin(), std::max(0, tube.size() - 1), Colour::Hidden);
    }
    return level;
}

bool conceals(const sort::Position& shown, const sort::Position& level) {
    sort::Position filled = shown;
    for (int tube = 0; tube < std::min(shown.tubeCount(), level.tubeCount()); ++tube) {
        for (int slot = 0; slot < std::min(shown.tubes[tube].size(), level.tubes[tube].size());
             ++slot) {
            Colour& ball = filled.tubes[tube].balls[slot];
            ball = ball == Colour::Hidden ? level.tubes[tube].balls[slot] : ball;
        }
    }
    return filled == level;
}

} // namespace marblewise::puzzle

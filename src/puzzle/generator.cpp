#include "puzzle/generator.h"

#include "base/random.h"

#include <array>

namespace marblewise::puzzle {
namespace {

Position deal(const Recipe& recipe, Random& random) {
    const Balls palette = ballsOf("RBGYOPCMLKWFDJNA");
    if (recipe.game == Game::Zuma) {
        zuma::Position position;
        while (std::ssize(position.row) < recipe.size) {
            position.row.push_back(palette[random.below(recipe.colours)]);
            position = zuma::startOf(position);
        }
        while (std::ssize(position.hand) < recipe.spare) {
            position.hand.push_back(palette[random.below(recipe.colours)]);
        }
        return position;
    }
    Balls balls;
    for (int colour = 0; colour < recipe.colours; ++colour) {
        balls.insert(balls.end(), recipe.size, palette[colour]);
    }
    random.shuffle(balls);
    sort::Position position{recipe.rule, recipe.size};
    for (auto ball = balls.begin(); ball != balls.end(); ball += recipe.size) {
        position.tubes.push_back({{ball, ball + recipe.size}, recipe.size});
    }
    position.tubes.resize(recipe.colours + recipe.spare, {{}, recipe.size});
    return position;
}

} // namespace

Recipe presetFor(Game game, Difficulty difficulty) {
    const int step = static_cast<int>(difficulty);
    return game == Game::Zuma ? Recipe{game, difficulty, 8 + 4 * step, 3, 4 + step}
                              : Recipe{game, difficulty, 4, 4 + 2 * step, 2};
}

Ranges rangesFor(Game game) {
    return game == Game::Zuma ? Ranges{{2, 60}, {1, 12}, {1, 30}}
                              : Ranges{{2, 12}, {2, 16}, {1, 4}};
}

Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop) {
    if (const Range range = rangesFor(recipe.game).colours;
        recipe.colours < range.least || recipe.colours > range.most) {
        return Problem{Problem::Code::ColoursOutOfRange, {range.least, range.most}};
    }
    Random random{recipe.seed};
    for (int attempt = 0; attempt < 1000 && recipe.colours > 1; ++attempt) {
        const Position opening = deal(recipe, random);
        const Outcome outcome = solve(opening, {.nodes = 100'000}, stop);
        if (outcome.status == search::Status::Optimal && outcome.length() > 0) {
            return Generated{opening, outcome.length()};
        }
    }
    return Problem{Problem::Code::NoZumaPuzzleFound};
}

} // namespace marblewise::puzzle

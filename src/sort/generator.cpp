#include "sort/generator.h"

#include "base/random.h"
#include "search/budget.h"
#include "sort/casual_player.h"
#include "sort/solver/solver.h"

#include <algorithm>
#include <map>

namespace marblewise::sort {
namespace {

using Code = Problem::Code;

constexpr int kPoolSize = 21;
constexpr int kCasualGames = 16;
constexpr int kMostDeals = 4000;
constexpr std::uint64_t kNodes = 3'000'000;

Position sortedLevel(const Recipe& recipe) {
    Position level{recipe.rule, recipe.capacity};
    level.tubes.resize(recipe.colours + recipe.emptyTubes, {{}, recipe.capacity});
    for (int tube = 0; tube < recipe.colours; ++tube) {
        level.tubes[tube].balls.assign(recipe.capacity, Colour{kGeneratedColours[tube]});
    }
    return level;
}

void swapBalls(Position& level, const Recipe& recipe, int swaps, Random& random) {
    const auto anyBall = [&]() -> Colour& {
        Balls& balls = level.tubes[random.below(recipe.colours)].balls;
        return balls[random.below(recipe.capacity)];
    };
    for (; swaps > 0; --swaps) {
        Colour& one = anyBall(); // Drawn first: the order of arguments varies by compiler.
        std::swap(one, anyBall());
    }
}

/// The places where a ball lies on another colour.
int breaksIn(const Position& level) {
    int breaks = 0;
    for (const Tube& tube : level.tubes) {
        for (int place = 1; place < tube.size(); ++place) {
            breaks += tube.balls[place] != tube.balls[place - 1] ? 1 : 0;
        }
    }
    return breaks;
}

struct Toughness {
    int losses; ///< Of the casual games.
    int breaks;

    auto operator<=>(const Toughness&) const = default;
};

using Pool = std::multimap<Toughness, Position>;

Toughness toughnessOf(const Position& level) {
    return {casualLosses(level, kCasualGames), breaksIn(level)};
}

class Generator {
public:
    Generator(const Recipe& recipe, const std::stop_token& stop)
        : m_recipe{recipe}, m_random{recipe.seed}, m_budget{{.nodes = kNodes}, stop} {}

    Result<Generated> byPercentile() {
        const Pool pool = solvableDeals();
        if (m_budget.exhausted()) {
            return Problem{Code::NoParProved};
        }
        if (pool.empty()) {
            return Problem{Code::NoSortPuzzleFound};
        }
        const auto rank = (std::ssize(pool) - 1) * m_recipe.percentile / 100;
        const Position& level = std::next(pool.begin(), rank)->second;
        if (const auto par = parOf(level)) {
            return Generated{level, *par};
        }
        return Problem{Code::NoParProved};
    }

    /// Mixes a sorted level bit by bit, and keeps each change that leads no further from the par.
    Result<Generated> byOptimum(int optimum) {
        constexpr int kFewestFromFullTubes = 3;
        constexpr int kMovesPerSwap = 4;
        constexpr int kDealsPerMarking = 100;
        Position bestDeal = sortedLevel(m_recipe);
        int bestPar = 0;
        for (int deal = 0; deal < kMostDeals && m_budget.spend(); ++deal) {
            const int distance = std::abs(optimum - bestPar);
            Position level = bestDeal;
            if (optimum < kFewestFromFullTubes) {
                level = nearlySorted(optimum);
            } else {
                const int most = std::min(1 + distance / kMovesPerSwap, ballCount());
                swapBalls(level, m_recipe, m_random.between(1, most + 1), m_random);
            }
            // The same choices for a while, so that a small change of the deal stays small.
            Random choices{m_recipe.seed + deal / kDealsPerMarking};
            const Position marked = withRandomMarks(level, m_recipe.marks, m_recipe.goal, choices);
            if (const auto par = parOf(marked); par && std::abs(optimum - *par) <= distance) {
                bestDeal = std::move(level);
                bestPar = *par;
            }
            if (bestPar == optimum) {
                return Generated{marked, optimum};
            }
        }
        return Problem{Code::NoSuchOptimumFound, {optimum}};
    }

private:
    int ballCount() const { return m_recipe.colours * m_recipe.capacity; }

    /// A sorted level with so many top balls moved to wherever there is room.
    Position nearlySorted(int moves) {
        Position level = sortedLevel(m_recipe);
        while (moves > 0) {
            Tube& source = level.tubes[m_random.below(level.tubeCount())];
            Tube& target = level.tubes[m_random.below(level.tubeCount())];
            if (&source != &target && source.size() > 0 && target.room() > 0) {
                target.balls.push_back(source.balls.back());
                source.balls.pop_back();
                --moves;
            }
        }
        return level;
    }

    Pool solvableDeals() {
        constexpr int kDeadEndsBeforeMixingLess = 30;
        Pool pool;
        int mostSwaps = 2 * ballCount();
        int deadEnds = 0;
        for (int deal = 0; deal < kMostDeals && std::ssize(pool) < kPoolSize && m_budget.spend();
             ++deal) {
            Position level = sortedLevel(m_recipe);
            swapBalls(level, m_recipe, m_random.between(1 + mostSwaps / 4, mostSwaps), m_random);
            level = withRandomMarks(std::move(level), m_recipe.marks, m_recipe.goal, m_random);
            if (isWon(level) || std::ranges::any_of(level.tubes, [](const Tube& tube) {
                    return tube.topRun() == tube.capacity;
                })) {
                continue;
            }
            const Toughness toughness = toughnessOf(level);
            if (toughness.losses < kCasualGames || isSolvable(level)) {
                pool.emplace(toughness, std::move(level));
                deadEnds = 0;
            } else if (++deadEnds % kDeadEndsBeforeMixingLess == 0) {
                // In tight space, hardly any thorough shuffle can be solved.
                mostSwaps = std::max(m_recipe.colours, mostSwaps * 3 / 4);
            }
        }
        return pool;
    }

    bool isSolvable(const Position& level) {
        const Outcome outcome = findAnySolution(level, m_budget.remaining(), m_budget.stopToken());
        m_budget.spend(outcome.nodes);
        return outcome.hasSolution();
    }

    std::optional<int> parOf(const Position& level) {
        const Outcome outcome = solve(level, m_budget.remaining(), m_budget.stopToken());
        m_budget.spend(outcome.nodes);
        return outcome.status == search::Status::Optimal ? std::optional{outcome.length()}
                                                         : std::nullopt;
    }

    const Recipe& m_recipe;
    Random m_random;
    search::Budget m_budget;
};

} // namespace

Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop) {
    Generator generator{recipe, stop};
    auto level = recipe.optimum ? generator.byOptimum(*recipe.optimum) : generator.byPercentile();
    if (stop.stop_requested()) {
        return Problem{Code::GeneratingStopped};
    }
    return level;
}

} // namespace marblewise::sort

#include "puzzle/hardness.h"
#include "sort/random_marks.h"
#include "study/methods.h"
#include "support/seeded_puzzles.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace marblewise::bench {
namespace {

using seeded::Puzzles;
using sort::Rule;

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct Run {
    double secondsEach = 0;
    std::vector<puzzle::Outcome> outcomes;
};

Run solveAll(benchmark::State& state, const Puzzles& puzzles,
             const search::Limits& limits = {.time = std::chrono::seconds{5}}) {
    const double start = cpuSeconds();
    Run run;
    while (state.KeepRunning()) {
        run.outcomes.clear();
        for (const puzzle::Position& position : puzzles) {
            run.outcomes.push_back(puzzle::solve(position, limits));
        }
    }
    const auto count = static_cast<double>(puzzles.size());
    run.secondsEach = (cpuSeconds() - start) / static_cast<double>(state.iterations()) / count;
    state.counters["ms_each"] = 1000 * run.secondsEach;
    state.counters["proved"] =
        static_cast<double>(std::ranges::count_if(run.outcomes, &puzzle::Outcome::isProved)) /
        count;
    return run;
}

/// Also checks that the textbook gets the same answers.
void againstTextbook(benchmark::State& state, study::Method method, const Puzzles& puzzles) {
    const Run run = solveAll(state, puzzles);
    const double start = cpuSeconds();
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
        const puzzle::Outcome& ours = run.outcomes[at];
        const auto textbook = study::run(method, puzzles[at]).length;
        if (!ours.isProved() || !textbook || ours.refutes(*textbook)) {
            state.SkipWithError(
                ("The answers differ for " + puzzle::notationOf(puzzles[at])).c_str());
        }
    }
    state.counters["times_faster"] =
        (cpuSeconds() - start) / static_cast<double>(puzzles.size()) / run.secondsEach;
}

void zumaByLength(benchmark::State& state) {
    const int row = static_cast<int>(state.range(0));
    solveAll(state, seeded::zumaPuzzles(20, {row, 5, row * 2 / 5}));
}

void sortBySize(benchmark::State& state, Rule rule) {
    const auto size = [&](int index) { return static_cast<int>(state.range(index)); };
    solveAll(state, seeded::sortLevels(5, {rule, size(0), size(1), size(2)}));
}

/// Each colour fills several tubes.
void sortRepeated(benchmark::State& state, Rule rule) {
    const auto size = [&](int index) { return static_cast<int>(state.range(index)); };
    solveAll(state, seeded::sortLevels(5, {rule, size(0), size(2), size(3), size(1) - size(0)}),
             {.nodes = 2'000'000});
}

void repeatedSizes(benchmark::internal::Benchmark* each) {
    each->ArgNames({"colours", "full_tubes", "capacity", "empty"})->Iterations(1);
    each->Args({4, 8, 4, 2})->Args({3, 12, 5, 1})->Args({6, 12, 6, 2});
}

/// One hard level by the wall clock, so it needs two idle cores.
void twoThreadsAgainstOne(benchmark::State& state) {
    const puzzle::Position level = seeded::sortLevels(1, {Rule::Ball, 11, 8, 3}).front();
    const auto secondsOn = [&](int threads) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(puzzle::solve(level, {.threads = threads}).length());
        return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
    };
    while (state.KeepRunning()) {
        state.counters["times_faster"] = secondsOn(1) / secondsOn(2);
    }
}

/// Up to 15 tubes of 9 under `pour`, with as many marks of each kind as the arguments say.
void sortSpecial(benchmark::State& state) {
    const auto size = [&](int index) { return static_cast<int>(state.range(index)); };
    Random random{1};
    Puzzles levels = seeded::sortLevels(20, {Rule::Pour, size(0), size(1), 2});
    for (puzzle::Position& level : levels) {
        level = withRandomMarks(std::get<sort::Position>(level), {size(2), size(2), size(3)},
                                sort::Goal::Sorted, random);
    }
    solveAll(state, levels);
}

/// `drain` with an extra tube of one slot.
void sortDrain(benchmark::State& state) {
    Puzzles levels = seeded::sortLevels(20, {Rule::Drain, 12, 4, 2});
    for (puzzle::Position& level : levels) {
        std::get<sort::Position>(level).tubes.push_back({{}, 1});
    }
    solveAll(state, levels, {.time = std::chrono::seconds{3}});
}

/// Far beyond a proof: the moves after half a second, against those after five.
void sortSoon(benchmark::State& state) {
    const auto movesAfter = [](std::chrono::milliseconds time) {
        int moves = 0;
        for (const puzzle::Position& level : seeded::sortLevels(4, {Rule::Ball, 16, 8, 3})) {
            moves += puzzle::solve(level, {.time = time}).length();
        }
        return moves;
    };
    while (state.KeepRunning()) {
        state.counters["moves_soon"] = movesAfter(std::chrono::milliseconds{500});
        state.counters["moves_late"] = movesAfter(std::chrono::seconds{5});
    }
}

void sortSizes(benchmark::internal::Benchmark* each) {
    each->ArgNames({"colours", "capacity", "empty"})->Iterations(1);
    each->Args({8, 4, 2})
        ->Args({12, 4, 2})
        ->Args({16, 4, 3})
        ->Args({20, 4, 3})
        ->Args({12, 6, 3})
        ->Args({12, 8, 3});
}

/// All that `rate` does for a pack, against solving it.
void ratePack(benchmark::State& state, Rule rule) {
    const Puzzles pack = seeded::sortLevels(1000, {rule, 12, 4, 2});
    const double solving = solveAll(state, pack).secondsEach * static_cast<double>(pack.size());
    const double start = cpuSeconds();
    puzzle::Duplicates duplicates;
    for (const puzzle::Position& level : pack) {
        benchmark::DoNotOptimize(puzzle::hardnessOf(level));
        benchmark::DoNotOptimize(duplicates.add(level, 1));
    }
    state.counters["cpu_seconds"] = solving + cpuSeconds() - start;
    state.counters["times_solving"] = state.counters["cpu_seconds"] / solving;
}

BENCHMARK_CAPTURE(ratePack, ball, Rule::Ball)->Iterations(1);
BENCHMARK_CAPTURE(againstTextbook, zuma_16_balls, study::Method::BreadthFirst,
                  seeded::zumaPuzzles(10, {16, 4, 5}))
    ->Iterations(2000);
BENCHMARK_CAPTURE(againstTextbook, sort_ball_14_tubes, study::Method::AStar,
                  seeded::sortLevels(10, {Rule::Ball, 12, 4, 2}))
    ->Iterations(10);
BENCHMARK_CAPTURE(againstTextbook, sort_pour_14_tubes, study::Method::AStar,
                  seeded::sortLevels(20, {Rule::Pour, 12, 4, 2}))
    ->Iterations(20);
BENCHMARK(zumaByLength)->Arg(32)->Arg(64)->Arg(128)->Arg(256)->Arg(500)->Iterations(1);
BENCHMARK_CAPTURE(sortBySize, ball, Rule::Ball)->Apply(sortSizes);
BENCHMARK_CAPTURE(sortBySize, pour, Rule::Pour)->Apply(sortSizes);
BENCHMARK_CAPTURE(sortRepeated, ball, Rule::Ball)->Apply(repeatedSizes);
BENCHMARK_CAPTURE(sortRepeated, pour, Rule::Pour)->Apply(repeatedSizes);
BENCHMARK(twoThreadsAgainstOne)->Iterations(1);
BENCHMARK(sortDrain)->Iterations(1);
BENCHMARK(sortSoon)->Iterations(1);
BENCHMARK(sortSpecial)
    ->ArgNames({"colours", "capacity", "fixed_and_only", "until"})
    ->Args({11, 4, 1, 0})
    ->Args({12, 4, 0, 2})
    ->Args({11, 6, 1, 1})
    ->Args({11, 9, 1, 0})
    ->Args({9, 9, 2, 1})
    ->Iterations(1);

} // namespace
} // namespace marblewise::bench

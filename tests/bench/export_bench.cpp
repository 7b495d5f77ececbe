#include "base/random.h"
#include "bench/peak_memory.h"
#include "picture/export.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace marblewise;
using namespace marblewise::art;
using namespace marblewise::picture;

namespace {

constexpr int kMoves = 50;

/// A row of 100 balls in 50 pairs, of which each move clears one: the row moves twice a move.
ExportContent zumaStory() {
    constexpr std::string_view colours = "RYBGW";
    Random random{1};
    zuma::Position position;
    for (int pair = 0, colour = 0; pair < kMoves; ++pair) {
        colour = (colour + random.between(1, 4)) % 5;
        position.row.insert(position.row.end(), 2, Colour{colours[colour]});
        position.hand.push_back(Colour{colours[colour]});
    }
    ExportContent content{.puzzle = {position}, .ownMoves = true};
    while (!position.row.empty()) {
        const int gap = random.below(static_cast<int>(position.row.size()));
        const zuma::Move move{position.row[gap], gap};
        zuma::Step step = zuma::play(position, move);
        // A cascade would end the game in fewer moves.
        if (step.waves.size() == 1) {
            content.outcome.moves.emplace_back(move);
            position = std::move(step.after);
        }
    }
    return content;
}

/// Random moves among 14 tubes of 12 colours.
ExportContent sortStory(sort::Rule rule) {
    for (Random random{1};;) {
        Balls balls;
        for (const char symbol : kColourSymbols.substr(0, 12)) {
            balls.insert(balls.end(), 4, Colour{symbol});
        }
        random.shuffle(balls);
        sort::Position position{.rule = rule};
        for (auto first = balls.begin(); first != balls.end(); first += 4) {
            position.tubes.push_back({{first, first + 4}, 4});
        }
        position.tubes.resize(14, {{}, 4});
        ExportContent content{.puzzle = {position}, .ownMoves = true};
        while (sort::hasMoves(position)) {
            std::vector<sort::Move> moves = sort::legalMoves(position);
            random.shuffle(moves);
            content.outcome.moves.emplace_back(moves.front());
            position = sort::play(position, moves.front()).after;
            if (content.outcome.length() == kMoves) {
                return content;
            }
        }
    }
}

void animation(benchmark::State& state, const ExportContent& content, Format format,
               Ground ground) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("animation." + endingOf(format));
    const Options options{.kind = Kind::Animation,
                          .format = format,
                          .ground = ground,
                          .scale = static_cast<double>(state.range(0))};
    bench::resetPeakMemory();
    for ([[maybe_unused]] const auto run : state) {
        if (const auto error = exportTo(path, content, options)) {
            state.SkipWithError(qPrintable(*error));
            return;
        }
    }
    state.counters["moves"] = content.outcome.length();
    state.counters["file_MB"] = static_cast<double>(QFileInfo{path}.size()) / 1e6;
    if (const auto peak = bench::peakMegabytes()) {
        state.counters["peak_MB"] = *peak;
    }
}

void once(benchmark::internal::Benchmark* each) {
    each->ArgName("scale")->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(animation, zuma_gif, zumaStory(), Format::Gif, Ground::Light)->Apply(once);
BENCHMARK_CAPTURE(animation, zuma_webp, zumaStory(), Format::Webp, Ground::Light)->Apply(once);
BENCHMARK_CAPTURE(animation, sort_gif, sortStory(sort::Rule::Ball), Format::Gif, Ground::Light)
    ->Apply(once)
    ->Arg(2);
BENCHMARK_CAPTURE(animation, sort_webp, sortStory(sort::Rule::Ball), Format::Webp, Ground::Light)
    ->Apply(once)
    ->Arg(2);
BENCHMARK_CAPTURE(animation, clear_pour_gif, sortStory(sort::Rule::Pour), Format::Gif,
                  Ground::Transparent)
    ->Apply(once)
    ->Arg(2);
BENCHMARK_CAPTURE(animation, clear_pour_webp, sortStory(sort::Rule::Pour), Format::Webp,
                  Ground::Transparent)
    ->Apply(once)
    ->Arg(2);

} // namespace

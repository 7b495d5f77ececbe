#include "vision/peg_painter.h"
#include "vision/readings.h"
#include "vision/screen_painter.h"

#include <benchmark/benchmark.h>

using namespace marblewise;
using namespace marblewise::testing;

namespace {

enum class Shown { Balls, Liquid, Pegs, NoLevel };

/// From the bytes of a phone's PNG to a level of 14 tubes.
void screenshot(benchmark::State& state, Shown shown) {
    Random random{1};
    PegSkin skin = randomPegSkin(random);
    skin.screen.size = {1080, 2400};
    sort::Position level =
        levelOf("ball:4:ABCD,EFGH,IJKL,BADC,FEHG,JILK,CEIA,DFJB,GKAE,HLBF,KGCI,LHDJ,-,-");
    level.rule = shown == Shown::Liquid ? sort::Rule::Pour : sort::Rule::Ball;
    const QImage image = shown == Shown::NoLevel
                             ? paintScreen(Screen::LevelList, skin.screen, random)
                         : shown == Shown::Pegs ? paintPegs(level, skin).image
                                                : paint(level, skin.screen).image;
    const open::Source source{.bytes = encoded(image, "png")};
    const QString wanted = shown == Shown::NoLevel ? QString{} : shapeOf(level);
    for ([[maybe_unused]] const auto round : state) {
        if (shapeOf(open::from(source)) != wanted) {
            state.SkipWithError("misread");
        }
    }
}

} // namespace

BENCHMARK_CAPTURE(screenshot, balls, Shown::Balls)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(screenshot, liquid, Shown::Liquid)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(screenshot, pegs, Shown::Pegs)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(screenshot, no_level, Shown::NoLevel)->Unit(benchmark::kMillisecond);

#include "cli/json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <benchmark/benchmark.h>

// One answer of `solve --json`, by our writer and by Qt's.
namespace {

const std::string kPuzzle = "zuma:RRYGGYYRRYYGGYRR/GGBBB";
const std::vector<std::string> kSolution{"B@1", "B@1", "G@6", "G@9", "B@2"};

void jsonByOurs(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        marblewise::cli::JsonLine json;
        json.addText("puzzle", kPuzzle);
        json.addText("status", "optimal");
        json.addNumber("length", 5);
        json.addNumber("lower_bound", 5);
        json.addTexts("moves", kSolution, std::identity{});
        json.addTexts("warnings", {});
        benchmark::DoNotOptimize(std::move(json).finish());
    }
}
BENCHMARK(jsonByOurs);

void jsonByQt(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        QJsonArray moves;
        for (const std::string& move : kSolution) {
            moves += QString::fromStdString(move);
        }
        const QJsonObject json{{"puzzle", QString::fromStdString(kPuzzle)},
                               {"status", "optimal"},
                               {"length", 5},
                               {"lower_bound", 5},
                               {"moves", moves},
                               {"warnings", QJsonArray{}}};
        benchmark::DoNotOptimize(QJsonDocument{json}.toJson(QJsonDocument::Compact));
    }
}
BENCHMARK(jsonByQt);

} // namespace

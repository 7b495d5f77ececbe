#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/pages.h"
#include "picture/sheet/typeset.h"
#include "picture/study/study_layouts.h"
#include "words/lessons.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {
namespace {

struct Chart {
    Q_DECLARE_TR_FUNCTIONS(Chart)
};

constexpr double kChartWidth = 1040;
constexpr double kRight = kChartWidth - kCardPadding;

Block methodsCard(const study::Comparison& comparison) {
    constexpr double kLine = 40;
    constexpr double kAnswerLeft = 290;
    constexpr double kGradeLeft = 460;
    constexpr double kBarLeft = 560;
    constexpr double kLongestBar = kRight - kBarLeft - 90;

    OpenCard card =
        openCard({}, Chart::tr("Answers, and the states that each method met"), kChartWidth);
    Block& block = card.block;
    const auto logarithm = [](std::uint64_t states) {
        return std::log10(std::max(1.0, static_cast<double>(states)));
    };
    const double most =
        logarithm(std::ranges::max(comparison.runs, {}, &study::Run::states).states);
    const int decades = std::max(1, static_cast<int>(std::ceil(most)));
    const double top = block.height + 4;
    const double bottom = top + kLine * static_cast<double>(comparison.runs.size());
    std::uint64_t power = 1;
    for (int decade = 0; decade <= decades; ++decade, power *= 10) {
        const double x = kBarLeft + kLongestBar * decade / decades;
        addLines(block, {{x, top}, {x, bottom}}, Tone::Edge);
        if (decade % (1 + decades / 6) == 0) {
            addCentredLabel(block, {x, bottom + 12}, words::largeNumber(power), typeface(12),
                            Tone::Muted);
        }
    }
    double middle = top + kLine / 2;
    for (const study::Run& run : comparison.runs) {
        const auto isRight = comparison.isRight(run);
        const Tone tone = !isRight ? Tone::Glass : *isRight ? Tone::Success : Tone::Warning;
        addFittedLabel(block, {kCardPadding, middle}, kAnswerLeft - 24, words::nameOf(run.method),
                       typeface(17, QFont::DemiBold), Tone::Ink);
        addLabel(block, {kAnswerLeft, middle}, words::answerOf(run), typeface(17),
                 run.length ? Tone::Ink : Tone::Muted);
        addLabel(block, {kGradeLeft, middle}, words::gradeOf(comparison, run),
                 typeface(17, QFont::DemiBold), tone);
        const QRectF bar{kBarLeft, middle - 11,
                         std::max(3.0, kLongestBar * logarithm(run.states) / decades), 22};
        block.shapes.emplace_back(Plate{bar, 3, tone});
        addLabel(block, {bar.right() + 8, middle}, words::largeNumber(run.states), typeface(15),
                 Tone::Ink);
        middle += kLine;
    }
    block.height = bottom + 24;
    addParagraph(block, kCardPadding, kRight - kCardPadding,
                 Chart::tr("The scale is logarithmic. For Marblewise, the number is its own count "
                           "of search work."),
                 typeface(13), Tone::Muted);
    return closeCard(std::move(card), kChartWidth);
}

Block estimateCard(const std::vector<study::Waypoint>& waypoints) {
    OpenCard card = openCard({}, Chart::tr("A*’s estimate along a shortest solution"), kChartWidth);
    Block& block = card.block;
    addParagraph(block, kCardPadding, kRight - kCardPadding, words::describe(waypoints),
                 typeface(15), Tone::Muted);
    const QRectF plot{70, block.height + 34, kRight - 280, 170};
    const int moves = waypoints.front().distance;
    const int highest =
        std::max(moves, std::ranges::max(waypoints, {}, &study::Waypoint::estimate).estimate);
    const auto pointAt = [&](int move, int value) {
        return QPointF{plot.left() + plot.width() * move / moves,
                       plot.bottom() - plot.height() * value / highest};
    };
    QList<QPointF> distances;
    QList<QPointF> estimates;
    for (int move = 0; move <= moves; ++move) {
        distances += pointAt(move, waypoints[move].distance);
        estimates += pointAt(move, waypoints[move].estimate);
    }
    addLines(block, {plot.bottomLeft(), plot.bottomRight()}, Tone::Edge);
    addLines(block, distances, Tone::Success, 3);
    addLines(block, estimates, Tone::Ink, 2, true);
    const int stride = 1 + moves / 25;
    for (int move = 0; move <= moves; ++move) {
        const auto [estimate, distance] = waypoints[move];
        const bool isTooHigh = estimate > distance;
        const Tone tone = isTooHigh ? Tone::Warning : Tone::Ink;
        const double radius = isTooHigh ? 6 : 3;
        block.shapes.emplace_back(Plate{
            {estimates[move] - QPointF{radius, radius}, QSizeF{2, 2} * radius}, radius, tone});
        if (move % stride == 0) {
            // The higher number stands above its line, and the other below.
            const QPointF away{0, isTooHigh ? -16.0 : 14.0};
            addCentredLabel(block, estimates[move] + away, QString::number(estimate),
                            typeface(14, QFont::DemiBold), tone);
            addCentredLabel(block, distances[move] - away, QString::number(distance),
                            typeface(14, QFont::DemiBold), Tone::Success);
            addCentredLabel(block, pointAt(move, 0) + QPointF{0, 36}, QString::number(move),
                            typeface(13), Tone::Muted);
        }
    }
    const double left = plot.right() + 40;
    const auto explain = [&](double y, const QString& text, Tone tone, bool isDashed) {
        addLines(block, {{left, y}, {left + 26, y}}, tone, isDashed ? 2 : 3, isDashed);
        addLabel(block, {left + 34, y}, text, typeface(14), tone);
    };
    explain(plot.top(), Chart::tr("estimate"), Tone::Ink, true);
    explain(plot.top() + 26, Chart::tr("true distance"), Tone::Success, false);
    addLabel(block, {left, plot.bottom() + 36}, Chart::tr("moves played"), typeface(13),
             Tone::Muted);
    block.height = plot.bottom() + 42;
    return closeCard(std::move(card), kChartWidth);
}

} // namespace

Document chartOf(const ExportContent& content, const Options& options) {
    const study::Comparison& comparison = lessonOf(content).comparison;
    Sheet sheet{kChartWidth, {captionOf(content, options, kChartWidth), methodsCard(comparison)}};
    if (comparison.waypoints.size() > 1) {
        sheet.blocks.push_back(estimateCard(comparison.waypoints));
    }
    return onOnePage(std::move(sheet));
}

} // namespace marblewise::picture

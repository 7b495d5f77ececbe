#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/pages.h"
#include "picture/sheet/typeset.h"
#include "picture/study/study_layouts.h"
#include "words/lessons.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

struct Chart {
    Q_DECLARE_TR_FUNCTIONS(Chart)
};

constexpr double kBoardWidth = 1004;

Board barsOf(const study::Comparison& comparison) {
    constexpr double kLine = 46;
    constexpr double kAnswerLeft = 290;
    constexpr double kGradeLeft = 470;
    constexpr double kBarLeft = 570;
    constexpr double kLongestBar = kBoardWidth - kBarLeft - 90;

    // Our solver counts its work in another unit, so it gets no bar.
    const auto runs = std::span{comparison.runs}.first(comparison.runs.size() - 1);
    const double most = std::max(
        1.0, static_cast<double>(std::ranges::max_element(runs, {}, &study::Run::states)->states));
    Board board{.width = kBoardWidth};
    Block& block = board.block;
    for (const study::Run& run : runs) {
        const double middle = block.height + kLine / 2;
        const auto isRight = comparison.isRight(run);
        const Tone tone = !isRight ? Tone::Glass : *isRight ? Tone::Success : Tone::Warning;
        addShrunkLabel(block, {0, middle}, kAnswerLeft - 16, words::nameOf(run.method),
                       typeface(17, QFont::DemiBold), Tone::Ink);
        addLabel(block, {kAnswerLeft, middle}, words::answerOf(run), typeface(17),
                 run.length ? Tone::Ink : Tone::Muted);
        addLabel(block, {kGradeLeft, middle}, words::gradeOf(isRight),
                 typeface(17, QFont::DemiBold), tone);
        const QRectF bar{kBarLeft, middle - 12,
                         std::max(2.0, kLongestBar * static_cast<double>(run.states) / most), 24};
        block.shapes.emplace_back(Plate{bar, 1, tone});
        addLabel(block, {bar.right() + 8, middle}, words::largeNumber(run.states), typeface(17),
                 Tone::Ink);
        block.height = middle + kLine / 2;
    }
    return board;
}

Block plotOf(const study::Run& run, double width, int highest) {
    Block block;
    addParagraph(block, 0, width, words::nameOf(run.method), typeface(17, QFont::DemiBold),
                 Tone::Ink, 1);
    addParagraph(block, 0, width, words::describeEstimates(run), typeface(15), Tone::Muted, 2);
    const QRectF plot{16, 100, width - 32, 170};
    const int moves = static_cast<int>(run.estimates.size()) - 1;
    const auto pointAt = [&](int move, int value) {
        return QPointF{plot.left() + plot.width() * move / moves,
                       plot.bottom() - plot.height() * value / highest};
    };
    QList<QPointF> distances;
    QList<QPointF> estimates;
    for (int move = 0; move <= moves; ++move) {
        distances += pointAt(move, moves - move);
        estimates += pointAt(move, run.estimates[move]);
    }
    addLines(block, {plot.bottomLeft(), plot.bottomRight()}, Tone::Edge);
    addLines(block, distances, Tone::Success, 3);
    addLines(block, estimates, Tone::Ink, 2, true);
    const int stride = 1 + static_cast<int>(moves * 30 / width);
    for (int move = 0; move <= moves; ++move) {
        const bool isTooHigh = run.estimates[move] > moves - move;
        const Tone tone = isTooHigh ? Tone::Warning : Tone::Ink;
        const double radius = isTooHigh ? 6 : 3;
        block.shapes.emplace_back(Plate{
            {estimates[move] - QPointF{radius, radius}, QSizeF{2, 2} * radius}, radius, tone});
        if (move % stride == 0) {
            // The higher number stands above its line, and the other below.
            const QPointF away{0, isTooHigh ? -16.0 : 14.0};
            addCentredLabel(block, estimates[move] + away, QString::number(run.estimates[move]),
                            typeface(14, QFont::DemiBold), tone);
            addCentredLabel(block, distances[move] - away, QString::number(moves - move),
                            typeface(14, QFont::DemiBold), Tone::Success);
            addCentredLabel(block, pointAt(move, 0) + QPointF{0, 36}, QString::number(move),
                            typeface(13), Tone::Muted);
        }
    }
    addCentredLabel(block, {width / 2, plot.bottom() + 56}, Chart::tr("moves played"), typeface(13),
                    Tone::Muted);
    block.height = plot.bottom() + 64;
    return block;
}

/// A plot for each run, all on one scale.
Board plotsOf(const std::vector<study::Run>& runs) {
    constexpr double kGap = 48;
    int highest = static_cast<int>(runs.front().estimates.size()) - 1;
    for (const study::Run& run : runs) {
        highest = std::max(highest, std::ranges::max(run.estimates));
    }
    Board board{.width = kBoardWidth};
    const double pitch = (kBoardWidth + kGap) / static_cast<double>(runs.size());
    double left = 0;
    for (const study::Run& run : runs) {
        addBlock(board.block, {left, 0}, plotOf(run, pitch - kGap, highest));
        left += pitch;
    }
    const double y = board.block.height + 16;
    const auto explain = [&](double x, const QString& text, Tone tone, bool isDashed) {
        addLines(board.block, {{x, y}, {x + 26, y}}, tone, isDashed ? 2 : 3, isDashed);
        return addLabel(board.block, {x + 34, y}, text, typeface(14), tone);
    };
    explain(24 + explain(0, Chart::tr("estimate"), Tone::Ink, true), Chart::tr("true distance"),
            Tone::Success, false);
    board.block.height = y + 8;
    return board;
}

} // namespace

std::vector<StepView> chartViewsOf(const study::Comparison& comparison) {
    if (comparison.runs.empty()) {
        return {};
    }
    std::vector<StepView> views{
        {.heading = Chart::tr("Answers, and the states that each method met"),
         .board = barsOf(comparison)}};
    std::vector<study::Run> estimating = comparison.runs;
    std::erase_if(estimating, [](const study::Run& run) { return run.estimates.size() < 2; });
    if (!estimating.empty()) {
        views.push_back({.heading = Chart::tr("A*’s estimate along a shortest solution"),
                         .board = plotsOf(estimating)});
    }
    return views;
}

Document chartOf(const ExportContent& content, const Options& options) {
    constexpr double kChartWidth = kBoardWidth + 2 * kCardPadding;
    Sheet sheet{kChartWidth, {captionOf(content, options, kChartWidth)}};
    for (StepView& view : chartViewsOf(lessonOf(content).comparison)) {
        OpenCard card = openCard({}, view.heading, kChartWidth);
        addBlock(card.block, {kCardPadding, card.block.height + 6}, std::move(view.board.block));
        sheet.blocks.push_back(closeCard(std::move(card), kChartWidth));
    }
    return onOnePage(std::move(sheet));
}

} // namespace marblewise::picture

#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/layout.h"
#include "picture/sheet/typeset.h"

#include <QCoreApplication>

namespace marblewise::picture {
namespace {

struct SideBySide {
    Q_DECLARE_TR_FUNCTIONS(SideBySide)
};

constexpr double kColumn = 560;
constexpr QSizeF kBoardRoom{kColumn - 2 * kCardPadding, 440};

/// One line: its start, a view of each move, and its end.
struct Column {
    Verdict verdict;
    std::vector<StepView> views;

    Column(const ExportContent& content, const Options& options) : verdict{verdictOf(content)} {
        std::vector<StepView> all = std::visit(
            [&](const auto& own) { return stepViewsOf(own, content, options, kBoardRoom); },
            content.puzzle.opening);
        all.front().heading = SideBySide::tr("Start");
        all.back().heading = SideBySide::tr("The line has ended");
        for (const StepView& view : all) {
            if (view.move == std::ssize(views)) {
                views.push_back(view);
            }
        }
        views.push_back(all.back());
    }

    QSizeF boardSize() const { return {views[0].board.width, views[0].board.block.height}; }

    Block cardAt(int step, double scale, double height) const {
        const StepView& view = views[std::min<std::size_t>(step, views.size() - 1)];
        OpenCard card =
            openCard(view.move > 0 ? QString::number(view.move) : QString{}, view.heading, kColumn);
        const double top = card.block.height;
        addBlock(card.block, {(kColumn - view.board.width * scale) / 2, top}, view.board.block,
                 scale);
        card.block.height = top + height;
        return closeCard(std::move(card), kColumn);
    }
};

} // namespace

Sheet sideBySideOf(const ExportContent& content, const Options& options) {
    const std::array columns{
        Column{{content.puzzle, {.moves = content.movesBeside}, true}, options},
        Column{content, options}};
    const QSizeF board = columns[0].boardSize().expandedTo(columns[1].boardSize());
    const double scale = std::min(1.5, scaleToFit(board, kBoardRoom));
    std::vector<Block> cards;
    for (const Column& column : columns) {
        addParagraph(cards.emplace_back(), 4, kColumn - 8, column.verdict.text,
                     typeface(19, QFont::DemiBold), column.verdict.tone);
    }
    const int last =
        std::max(content.outcome.length(), static_cast<int>(content.movesBeside.size()));
    for (int step = options.page.value_or(0); step <= options.page.value_or(last); ++step) {
        for (const Column& column : columns) {
            const bool isShown = options.page || step < std::ssize(column.views);
            cards.push_back(isShown ? column.cardAt(step, scale, board.height() * scale) : Block{});
        }
    }
    Sheet sheet = inColumns(std::move(cards), static_cast<int>(columns.size()), kColumn);
    if (!options.page) {
        sheet.blocks.insert(sheet.blocks.begin(),
                            captionOf(titleOf(content, options), {}, content.puzzle.opening,
                                      sheet.blockWidth, options.format));
    }
    return sheet;
}

} // namespace marblewise::picture

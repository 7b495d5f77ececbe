#include "picture/sheet/layout.h"

#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/typeset.h"
#include "words/verdicts.h"

#include <QCoreApplication>
#include <QPageSize>

#include <algorithm>

namespace marblewise::picture {
namespace {

struct Layout {
    Q_DECLARE_TR_FUNCTIONS(Layout)
};

constexpr double kMostSharpPixels =
    16e6; ///< Up to this many, a picture is drawn at twice the size.
constexpr double kLongestSharpSide = 16'000;
constexpr QSizeF kScreenRoom{1540, 20'000};
/// A step that is too tall for a page shrinks. This room keeps it to about two thirds.
constexpr QSizeF kPaperRoom{1130, 2200};

Sheet sheetWithin(QSizeF room, const ExportContent& content, const Options& options) {
    const puzzle::Position& opening = content.puzzle.opening;
    Sheet sheet = std::visit(
        [&](const auto& own) { return layOutSteps(own, content, options, room); }, opening);
    sheet.blocks.insert(sheet.blocks.begin(), captionOf(content, options, sheet.blockWidth));
    return sheet;
}

Sheet positionSheet(const ExportContent& content, const Options& options) {
    constexpr double kNarrowest = 612;
    constexpr double kLargest = 1.6;
    const int shown = std::clamp(content.shownMoves, 0, content.outcome.length());
    const puzzle::Position position =
        puzzle::replay(content.puzzle.opening, std::span{content.outcome.moves}.first(shown))
            .reached;
    Board board = std::visit(
        [&](const auto& own) { return boardOf(own, content.puzzle.looks, options, {1380, 700}); },
        position);

    const double inner = std::max(board.width, kNarrowest - 2 * kCardPadding);
    const double width = inner + 2 * kCardPadding;
    const double scale = std::min(kLargest, inner / board.width);
    OpenCard card;
    addBlock(card.block, {(width - board.width * scale) / 2, kCardPadding}, std::move(board.block),
             scale);
    const Verdict when{shown > 0 ? Layout::tr("After %1").arg(words::moveCount(shown)) : QString{},
                       Tone::Ink};
    return {width,
            {captionOf(titleOf(content, options), when, position, width, options.format),
             closeCard(std::move(card), width)}};
}

Document onOnePage(Sheet sheet) {
    const QSizeF sharp = sheet.size() * 2;
    const bool isSmall =
        sharp.width() * sharp.height() <= kMostSharpPixels && sharp.height() <= kLongestSharpSide;
    Document document{sheet.size(), isSmall ? 2.0 : 1.0, {Block{}}};
    double top = Sheet::kMargin;
    for (Block& block : sheet.blocks) {
        addBlock(document.pages[0], {Sheet::kMargin, top}, std::move(block));
        top = document.pages[0].height + Sheet::kGap;
    }
    return document;
}

Document onPaper(Sheet sheet, Paper paper) {
    constexpr double kMarginPoints = 36;
    const QSizeF points =
        QPageSize::sizePoints(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    const double density = (points.width() - 2 * kMarginPoints) / sheet.blockWidth;
    const double margin = kMarginPoints / density;
    Document document{points / density, density, {Block{}}};
    const double bottom = document.size.height() - margin * 1.25;

    double top = margin;
    for (Block& block : sheet.blocks) {
        // The first step shrinks rather than leave the caption alone on its page.
        if (top + block.height > bottom && top > margin && &block != &sheet.blocks[1]) {
            document.pages.emplace_back();
            top = margin;
        }
        const double scale = std::min(1.0, (bottom - top) / block.height);
        addBlock(document.pages.back(), {margin + sheet.blockWidth * (1 - scale) / 2, top},
                 std::move(block), scale);
        top = document.pages.back().height + Sheet::kGap;
    }
    const auto count = std::ssize(document.pages);
    for (int page = 0; count > 1 && page < count; ++page) {
        addCentredLabel(document.pages[page], {document.size.width() / 2, bottom + margin / 2},
                        QStringLiteral("%1 / %2").arg(page + 1).arg(count),
                        typeface(qRound(9 / density)), Tone::Muted);
    }
    return document;
}

} // namespace

Sheet layOut(const ExportContent& content, const Options& options) {
    return sheetWithin(options.format == Format::Pdf ? kPaperRoom : kScreenRoom, content, options);
}

Document documentOf(const ExportContent& content, const Options& options) {
    if (options.kind == Kind::Slides) {
        return slidesOf(content, options);
    }
    if (options.kind == Kind::MoveList) {
        return moveListOf(content, options);
    }
    if (options.kind == Kind::Position) {
        return onOnePage(positionSheet(content, options));
    }
    return options.format == Format::Pdf ? onPaper(layOut(content, options), options.paper)
                                         : onOnePage(layOut(content, options));
}

} // namespace marblewise::picture

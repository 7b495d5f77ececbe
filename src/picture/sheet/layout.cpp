#include "picture/sheet/layout.h"

#include "art/typeface.h"
#include "base/overloaded.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/pages.h"
#include "picture/sheet/typeset.h"
#include "picture/study/lesson.h"
#include "picture/study/study_layouts.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

struct Layout {
    Q_DECLARE_TR_FUNCTIONS(Layout)
};

constexpr QSizeF kScreenRoom{1540, 20'000};
/// A step that is too tall for a page shrinks. This room keeps it to about two thirds.
constexpr QSizeF kPaperRoom{1130, 2200};

Block cardOf(const QString& heading, Board board, double width) {
    OpenCard card = openCard({}, heading, width);
    const double scale = std::min(1.0, (width - 2 * kCardPadding) / board.width);
    addBlock(card.block, {kCardPadding, card.block.height + 6}, std::move(board.block), scale);
    return closeCard(std::move(card), width);
}

Sheet sheetWithin(QSizeF room, const ExportContent& content, const Options& options) {
    const auto stepsOf = [&](const ExportContent& line) {
        return std::visit([&](const auto& own) { return layOutSteps(own, line, options, room); },
                          line.puzzle.opening);
    };
    Sheet sheet = stepsOf(content);
    const double inner = sheet.blockWidth - 2 * kCardPadding;
    sheet.blocks.insert(sheet.blocks.begin(), captionOf(content, options, sheet.blockWidth));
    if (!lessonOf(content).moveMap.empty()) {
        sheet.blocks.push_back(
            cardOf(moveMapHeading(), moveMapOf(content, options, inner), sheet.blockWidth));
    }
    for (const Appendix& appendix : lessonOf(content).appendices) {
        sheet.blocks.push_back(
            cardOf(appendix.heading, paragraphsOf(appendix, inner, 17), sheet.blockWidth));
        if (appendix.moves.empty()) {
            continue;
        }
        // Its cards are asked to fit the sheet as it stands, and shrink if they still do not.
        room.setWidth(sheet.blockWidth + 2 * Sheet::kGap);
        Sheet steps = stepsOf(contentOf(appendix, content));
        for (Block& step : steps.blocks) {
            addBlock(sheet.blocks.emplace_back(), {}, std::move(step),
                     std::min(1.2, sheet.blockWidth / steps.blockWidth));
        }
    }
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
        [&](const auto& own) { return boardOf(own, content.looks(), options, {1380, 700}); },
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

/// As a PDF, a picture of one page keeps its size on screen, up to the largest page that viewers
/// take.
Document inPoints(Document document, Format format) {
    constexpr double kPointsPerPixel = 0.75;
    constexpr QSizeF kLargestPage{14'400, 14'400};
    if (format == Format::Pdf) {
        document.density = std::min(kPointsPerPixel, scaleToFit(document.size, kLargestPage));
    }
    return document;
}

} // namespace

Sheet layOut(const ExportContent& content, const Options& options) {
    return sheetWithin(options.format == Format::Pdf ? kPaperRoom : kScreenRoom, content, options);
}

Block thumbnailOf(const puzzle::Puzzle& puzzle, QSizeF size) {
    constexpr double kRoomPerPixel = 4;
    const ExportContent content{puzzle};
    Board board =
        std::visit(
            [&](const auto& own) { return stepViewsOf(own, content, {}, size * kRoomPerPixel); },
            puzzle.opening)[0]
            .board;
    QRectF bounds;
    Block bare;
    for (Shape& shape : board.block.shapes) {
        const bool isKept =
            std::visit(Overloaded{[&](Ball& ball) {
                                      ball.style.symbol = u' ';
                                      bounds |= ball.square;
                                      return true;
                                  },
                                  [](Layer& layer) {
                                      layer.style.symbol = u' ';
                                      return true;
                                  },
                                  [&](Glass& glass) {
                                      bounds |= boundsOfMarks(glass.box);
                                      return true;
                                  },
                                  [](MarksOnGlass&) { return true; }, [](auto&) { return false; }},
                       shape);
        if (isKept) {
            bare.shapes.push_back(std::move(shape));
        }
    }
    bare.height = board.block.height;
    const double scale = std::min(scaleToFit(bounds.size(), size), 2 / kRoomPerPixel);
    Block block;
    addBlock(block, QRectF{{}, size}.center() - bounds.center() * scale, std::move(bare), scale);
    return block;
}

Block openingIn(const puzzle::Puzzle& puzzle, QSizeF size) {
    constexpr double kLargest = 1.2;
    Board board = std::visit(
        [&](const auto& own) { return boardOf(own, puzzle.looks, {}, size * 2); }, puzzle.opening);
    const QSizeF natural{board.width, board.block.height};
    const double scale = std::min(scaleToFit(natural, size), kLargest);
    const QSizeF margin = (size - natural * scale) / 2;
    Block block;
    addBlock(block, {margin.width(), margin.height()}, std::move(board.block), scale);
    return block;
}

Document documentOf(const ExportContent& content, const Options& options) {
    switch (options.kind) {
    case Kind::Slides:
        return slidesOf(content, options);
    case Kind::MoveList:
        return moveListOf(content, options);
    case Kind::Position:
        return onOnePage(positionSheet(content, options));
    case Kind::Chart:
        return inPoints(chartOf(content, options), options.format);
    case Kind::Tree:
        return treeSlideOf(content, options);
    case Kind::Arcs:
        return inPoints(arcDiagramOf(content, options), options.format);
    case Kind::Worksheet:
        return worksheetOf(content, options);
    default:
        break;
    }
    Sheet sheet = (options.kind == Kind::SideBySide ? sideBySideOf : layOut)(content, options);
    return options.format == Format::Pdf ? onPaper(std::move(sheet), options.paper)
                                         : onOnePage(std::move(sheet));
}

} // namespace marblewise::picture

#include "art/typeface.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/pages.h"
#include "picture/sheet/typeset.h"
#include "picture/study/study_layouts.h"
#include "puzzle/game_info.h"
#include "words/games.h"
#include "words/lessons.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace marblewise::picture {
namespace {

using study::Exercise;

struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)
};

constexpr double kWidth = 900;
constexpr double kWritingLine = 36;

/// A word with a line after it to write on.
void addBlank(Block& block, QPointF left, double right, const QString& name) {
    const double start = 8 + addLabel(block, left, name, typeface(15, QFont::DemiBold), Tone::Ink);
    addLines(block, {{start, left.y() + 9}, {right, left.y() + 9}}, Tone::Muted);
}

Block headingOf(const QString& title, const std::vector<Exercise>& exercises) {
    constexpr double kNameLeft = 570;
    Block block;
    addParagraph(block, 0, kNameLeft - 20, title, typeface(28, QFont::Bold), Tone::Ink, 2);
    addBlank(block, {kNameLeft, 22}, kWidth, Worksheet::tr("Name"));
    std::set<puzzle::Game> games;
    for (const Exercise& exercise : exercises) {
        games.insert(puzzle::gameOf(exercise.puzzle.opening));
    }
    const auto rules = std::to_array(
        {Worksheet::tr(
             "Zuma: insert balls from the hand. Three or more neighbours of one colour vanish, and "
             "the row closes. Write R@2 for an R after ball 2, and R@0 for one at the front."),
         Worksheet::tr("Ball Sort: move balls to an empty tube, or onto their own colour where "
                       "there is room. Write 1-3 for a move from tube 1 to tube 3.")});
    for (const puzzle::Game game : games) {
        addParagraph(block, 0, kWidth, rowOf(game, rules), typeface(14), Tone::Muted);
    }
    return block;
}

/// The row or the tubes on one line, unless that makes the balls much smaller.
Board boardFor(const puzzle::Position& start, const puzzle::Looks& looks, Options options,
               QSizeF room) {
    const auto boardIn = [&](QSizeF size) {
        return std::visit([&](const auto& own) { return boardOf(own, looks, options, size); },
                          start);
    };
    const auto scaleOf = [&](const Board& board) {
        return scaleToFit({board.width, board.block.height}, room);
    };
    Board wrapped = boardIn(room);
    options.tubesPerRow = options.tubesPerRow > 0 ? options.tubesPerRow : sort::kMaxTubes;
    Board straight = boardIn(room * 100);
    return scaleOf(straight) >= std::min(0.5, scaleOf(wrapped)) ? straight : wrapped;
}

Block cardOf(int number, const puzzle::Puzzle& puzzle, const Options& options, QSizeF size) {
    const puzzle::Position start = puzzle::startOf(puzzle.opening);
    OpenCard card = openCard(QString::number(number),
                             words::GameWords::of(puzzle::gameOf(start)).question, size.width());
    Block& block = card.block;
    addParagraph(block, kCardPadding, size.width() - 2 * kCardPadding, words::ruleLine(start),
                 typeface(14), Tone::Muted);

    QRectF room{QPointF{kCardPadding, block.height},
                QPointF{size.width() - kCardPadding, size.height() - kCardPadding}};
    QRectF writing = room;
    const bool isSideBySide = room.width() > 2.5 * room.height();
    if (isSideBySide) {
        room.setWidth(room.width() * 0.55);
        writing.setLeft(room.right() + 24);
    } else {
        room.setHeight(room.height() * 0.55);
    }
    Board board = boardFor(start, puzzle.looks, options, room.size());
    const double scale = std::min(1.0, scaleToFit({board.width, board.block.height}, room.size()));
    if (!isSideBySide) {
        room.setHeight(board.block.height * scale);
        writing.setTop(room.bottom());
    }
    const QPointF corner = room.center() - QPointF{board.width, board.block.height} * scale / 2;
    addBlock(block, corner, std::move(board.block), scale);

    const double last = writing.bottom() - 9;
    addBlank(block, {writing.left(), last}, writing.right(), Worksheet::tr("Fewest moves"));
    const int lines = static_cast<int>((writing.height() - 24) / kWritingLine);
    for (int line = 1; line <= lines; ++line) {
        const double y = writing.bottom() - line * kWritingLine;
        addLines(block, {{writing.left(), y}, {writing.right(), y}}, Tone::Glass, 0.7);
    }
    block.height = size.height() - kCardPadding;
    return closeCard(std::move(card), size.width());
}

Block answerOf(int number, const puzzle::Outcome& outcome) {
    constexpr double kVerdictLeft = 44;
    constexpr double kMovesLeft = 260;
    constexpr std::size_t kMovesAtOnce = 200; // addParagraph cuts a longer text short.
    Block verdict;
    addParagraph(verdict, kVerdictLeft, kMovesLeft - kVerdictLeft - 12, words::verdictOn(outcome),
                 typeface(15, QFont::DemiBold), Tone::Ink, 6);
    Block block;
    addRightLabel(block, {kVerdictLeft - 12, 11}, QString::number(number),
                  typeface(15, QFont::Bold), Tone::Ink);
    for (std::span rest{outcome.moves}; !rest.empty();) {
        const std::size_t count = std::min(kMovesAtOnce, rest.size());
        addParagraph(block, kMovesLeft, kWidth - kMovesLeft, words::notationOf(rest.first(count)),
                     typeface(15), Tone::Ink, kMovesAtOnce);
        rest = rest.subspan(count);
    }
    addBlock(block, {}, std::move(verdict));
    const double rule = block.height + Sheet::kGap / 2;
    addLines(block, {{0, rule}, {kWidth, rule}}, Tone::Edge);
    return block;
}

Sheet sheetOf(const QString& title, const std::vector<Exercise>& exercises,
              const Options& options) {
    Block heading = headingOf(title, exercises);

    const int perPage =
        std::clamp(options.perPage, kPuzzlesPerPage.front(), kPuzzlesPerPage.back());
    const int columns = perPage > 4 ? 2 : 1;
    const int rows = perPage / columns;
    const QSizeF size{(kWidth + Sheet::kGap) / columns - Sheet::kGap,
                      (heightOnPaper(kWidth, options.paper) - heading.height - 1) / rows -
                          Sheet::kGap};
    std::vector<Block> cards;
    cards.reserve(exercises.size());
    for (const Exercise& exercise : exercises) {
        cards.push_back(cardOf(static_cast<int>(cards.size()) + 1, exercise.puzzle, options, size));
    }
    Sheet sheet = inColumns(std::move(cards), columns, size.width());
    sheet.blocks.insert(sheet.blocks.begin(), std::move(heading));
    return sheet;
}

void addKey(Sheet& sheet, const QString& title, const std::vector<Exercise>& exercises) {
    Block& key = sheet.blocks.emplace_back(Block{.startsPage = !sheet.blocks.empty()});
    addParagraph(key, 0, kWidth, Worksheet::tr("Answer key: %1").arg(title),
                 typeface(24, QFont::Bold), Tone::Ink);
    addParagraph(key, 0, kWidth, Worksheet::tr("Other solutions of the same length may exist."),
                 typeface(14), Tone::Muted);
    int number = 0;
    for (const Exercise& exercise : exercises) {
        sheet.blocks.push_back(answerOf(++number, exercise.outcome));
    }
}

} // namespace

Document worksheetOf(const ExportContent& content, const Options& options) {
    const std::vector<Exercise>& exercises = lessonOf(content).exercises;
    const QString own = printable(options.title);
    const QString title = own.isEmpty() ? Worksheet::tr("Worksheet") : own;
    Sheet sheet =
        options.part == WorksheetPart::Key ? Sheet{kWidth} : sheetOf(title, exercises, options);
    if (options.part != WorksheetPart::Exercises) {
        addKey(sheet, title, exercises);
    }
    return onPaper(std::move(sheet), options.paper);
}

} // namespace marblewise::picture

#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/layout.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"
#include "puzzle/game_info.h"
#include "puzzle/scene.h"
#include "words/colours.h"
#include "words/games.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {
namespace {

struct MoveList {
    Q_DECLARE_TR_FUNCTIONS(MoveList)
};

constexpr double kScreenWidth = 540;
constexpr double kDensity = 2; ///< 1080 pixels across.
constexpr double kMargin = 16;
constexpr double kWidth = kScreenWidth - 2 * kMargin;
constexpr double kPadding = 10;
constexpr double kInner = kWidth - 2 * kPadding;
constexpr double kLine = 42;
constexpr double kMiddle = kLine / 2;
constexpr double kNumberColumn = 42;
constexpr double kBall = 28;

/// "3 → 7", the ball, and how many of which colour.
void addMove(Block& line, double width, const sort::Position& before, sort::Move move,
             const puzzle::Looks& looks) {
    const puzzle::Route route = puzzle::routeOf(before, move);
    const QFont font = typeface(21, QFont::Bold);
    const double arrow = kNumberColumn + 42;
    const QString from = QString::number(move.from + 1);
    addLabel(line, {arrow - 14 - widthOf(from, font), kMiddle}, from, font, Tone::Ink);
    addCentredLabel(line, {arrow, kMiddle}, QStringLiteral("→"), typeface(19), Tone::Ink);
    addLabel(line, {arrow + 14, kMiddle}, QString::number(move.to + 1), font, Tone::Ink);

    const Ball ball = ballAt({arrow + 62, kMiddle}, kBall, styleOf(route.colour, looks));
    line.shapes.emplace_back(ball);
    double left = ball.square.right() + 5;
    if (route.count > 1) {
        left = 5 + addLabel(line, {left, kMiddle}, QStringLiteral("×%1").arg(route.count),
                            typeface(17, QFont::Bold), Tone::Ink);
    }
    addFittedLabel(line, {left + 4, kMiddle}, width - left - 8,
                   words::nameIn(before, route.colour, looks), typeface(width < kInner ? 14 : 19),
                   Tone::Ink);
}

/// The move in words, and the ball among its new neighbours, which spares counting a long row.
void addMove(Block& line, double width, const zuma::Position& before, zuma::Move move,
             const puzzle::Looks& looks) {
    constexpr int kNeighbours = 3;
    constexpr double kSmall = 22;
    constexpr double kReach = kNeighbours * kSmall + kBall / 2 + 6;
    const double centre = width - kReach - 4;
    addFittedLabel(line, {kNumberColumn + 6, kMiddle}, centre - kReach - kNumberColumn - 6,
                   words::describe(before, move, looks), typeface(19, QFont::DemiBold), Tone::Ink);
    const int end = std::min(static_cast<int>(before.row.size()), move.gap + kNeighbours);
    for (int place = std::max(0, move.gap - kNeighbours); place < end; ++place) {
        const double steps = place - move.gap + 0.5;
        const double offset = steps * kSmall + std::copysign(kBall / 2 + 6, steps);
        line.shapes.emplace_back(
            ballAt({centre + offset, kMiddle}, kSmall, styleOf(before.row[place], looks)));
    }
    const Ball ball = ballAt({centre, kMiddle}, kBall, styleOf(move.colour, looks));
    line.shapes.emplace_back(ball);
    line.shapes.emplace_back(SlotOutline{{ball.square}, SlotOutline::Kind::Arrived, true});
}

Block boardCard(const puzzle::Position& position, const QString& heading,
                const ExportContent& content, const Options& options) {
    Board board = std::visit(
        [&](const auto& own) { return boardOf(own, content.looks(), options, {750, 750}); },
        position);
    const double scale = std::min(1.4, kInner / board.width);
    OpenCard card = openCard({}, heading, kWidth);
    addBlock(card.block, {(kWidth - board.width * scale) / 2, card.block.height},
             std::move(board.block), scale);
    return closeCard(std::move(card), kWidth);
}

/// Whether the list, in one column with boards between, would be taller than viewers allow.
bool isVeryLong(const ExportContent& content) {
    return content.outcome.length() > 150;
}

/// The moves from `first` up to `end`, a line each. Plays them on `position`.
Block movesCard(puzzle::Position& position, int first, int end, const QString& heading,
                const ExportContent& content) {
    constexpr std::array kMostColumns{1, 2}; // A Zuma move takes the whole width.
    const int columns = isVeryLong(content) ? rowOf(puzzle::gameOf(position), kMostColumns) : 1;
    const int rows = (end - first + columns - 1) / columns;
    const double pitch = (kInner + kPadding) / columns;
    const double width = pitch - kPadding;
    OpenCard card = openCard({}, heading, kWidth);
    const double top = card.block.height + 6;
    for (int index = 0; index < end - first; ++index) {
        const int row = index % rows;
        const int column = index / rows;
        Block line{.height = kLine};
        if (row % 2 == 0) {
            line.shapes.emplace_back(Plate{{0, 0, width, kLine}, 10, Tone::Groove});
        }
        addCentredLabel(line, {kNumberColumn / 2, kMiddle},
                        QStringLiteral("%1.").arg(first + index + 1), typeface(15), Tone::Muted);
        const puzzle::Move& move = content.outcome.moves[first + index];
        puzzle::visitMove(position, move, [&](const auto& before, auto own) {
            addMove(line, width, before, own, content.looks());
        });
        position = puzzle::after(position, move);
        addBlock(card.block, {kPadding + column * pitch, top + row * kLine}, std::move(line));
    }
    return closeCard(std::move(card), kWidth);
}

} // namespace

Document moveListOf(const ExportContent& content, const Options& options) {
    const puzzle::Position& opening = content.puzzle.opening;
    Block page{.height = kMargin - Sheet::kGap};
    const auto add = [&](Block block) {
        addBlock(page, {kMargin, page.height + Sheet::kGap}, std::move(block));
    };
    add(captionOf(content, options, kWidth));
    add(boardCard(opening, MoveList::tr("Start"), content, options));
    puzzle::Position position = puzzle::startOf(opening);
    if (position != opening) {
        const QString change = words::GameWords::of(puzzle::gameOf(opening)).settledOpening;
        add(boardCard(position, change, content, options));
    }
    const int length = content.outcome.length();
    const int played = content.ownMoves ? 0 : std::clamp(content.playedFirst, 0, length);
    // A board now and then lets the player check the phone against the list.
    constexpr int kMovesToABoard = 10;
    const int stride = isVeryLong(content) ? length : kMovesToABoard;
    for (int first = 0; first < length;) {
        const int end = std::min(first < played ? played : length, (first / stride + 1) * stride);
        add(movesCard(position, first, end,
                      first < played ? MoveList::tr("The player's moves") : MoveList::tr("Moves"),
                      content));
        if (end < length && end % stride == 0) {
            add(boardCard(position, MoveList::tr("After move %1").arg(end), content, options));
        }
        first = end;
    }
    return {{kScreenWidth, std::ceil(page.height + kMargin)}, kDensity, {std::move(page)}};
}

} // namespace marblewise::picture

#include "zuma/explain/why_not.h"

#include "search/turns.h"
#include "zuma/explain/best_line.h"
#include "zuma/explain/extra_balls.h"
#include "zuma/solver/colour_numbering.h"

#include <string>

namespace marblewise::zuma {
namespace {

using Code = Problem::Code;

/// Whether the row holds one, other, one, other, in that order.
bool alternates(const Board& board, Hue one, Hue other) {
    int seen = 0;
    for (const Hue ball : board.row) {
        seen += int{ball == (seen % 2 == 0 ? one : other)};
    }
    return seen >= 4;
}

std::optional<Problem> simpleReason(const Board& board, const ColourNumbering& numbering) {
    if (board.handSize() == 0) {
        return Problem{Code::HandIsEmpty};
    }
    const Counts inRow = board.countsInRow();
    std::vector<Hue> scarce; // With too few balls for two groups.
    for (Hue hue = 0; hue < static_cast<Hue>(board.hues); ++hue) {
        const int total = inRow[hue] + board.hand[hue];
        if (ballsMissing(inRow[hue]) > board.hand[hue]) {
            return total < kGroupSize
                       ? Problem{Code::TooFewOfColour, {total, numbering.colourOf(hue)}}
                       : Problem{Code::FiveOfColour, {numbering.colourOf(hue)}};
        }
        if (total < 2 * kGroupSize) {
            scarce.push_back(hue);
        }
    }
    for (const Hue one : scarce) {
        for (const Hue other : scarce) {
            if (one != other && alternates(board, one, other)) {
                return Problem{Code::ColoursInterlock,
                               {numbering.colourOf(one), numbering.colourOf(other)}};
            }
        }
    }
    return std::nullopt;
}

/// Names the hues that the board lacks: first by the classic colours, which look best.
void nameNewHues(ColourNumbering& numbering) {
    for (const Colour colour : ballsOf(std::string{"RYBGW"}.append(kColourSymbols))) {
        numbering.hueOf(colour);
    }
}

Balls ballsIn(const Counts& counts, const ColourNumbering& numbering) {
    Balls balls;
    for (int hue = 0; hue < kColourCount; ++hue) {
        balls.insert(balls.end(), counts[hue], numbering.colourOf(hue));
    }
    return balls;
}

} // namespace

WhyNot whyNot(const Position& position, const search::Limits& limits, const std::stop_token& stop) {
    ColourNumbering numbering;
    const Board board = numbering.boardOf(startOf(position));
    if (board.row.empty()) {
        return {.extraBalls = Balls{}, .extraProvedFewest = true, .bestLineProved = true};
    }
    nameNewHues(numbering);

    search::Turns turns{limits, stop, 2};
    const ExtraBalls extra =
        turns.take([&](search::Budget& budget) { return fewestExtraBalls(board, budget); });
    const BestLine best = turns.take(
        [&](search::Budget& budget) { return bestLineOn(board, budget.remaining(), stop); });
    return {.reason = simpleReason(board, numbering),
            .extraBalls =
                extra.counts ? std::optional{ballsIn(*extra.counts, numbering)} : std::nullopt,
            .extraProvedFewest = extra.isProved,
            .bestLine = numbering.movesOf(best.moves),
            .ballsLeft = best.ballsLeft,
            .bestLineProved = best.isProved};
}

} // namespace marblewise::zuma

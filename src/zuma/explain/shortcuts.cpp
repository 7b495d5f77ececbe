#include "zuma/explain/shortcuts.h"

#include "search/textbook.h"
#include "search/turns.h"
#include "zuma/explain/textbook_space.h"
#include "zuma/solver/colour_numbering.h"
#include "zuma/solver/solve_board.h"
#include "zuma/traits.h"

namespace marblewise::zuma {
namespace {

constexpr int kNoSolution = -1;

/// Nothing if cut short.
std::optional<int> answerIn(const Bounds& bounds) {
    if (!bounds.isSettled()) {
        return std::nullopt;
    }
    const auto& win = bounds.win();
    return win ? static_cast<int>(win->size()) : kNoSolution;
}

Bounds solved(const Board& board, search::Budget& budget) {
    Bounds bounds{board};
    if (board.row.empty()) {
        bounds.offerWin({});
    } else {
        SpanBound bound{budget};
        solveBoard(board, bound, budget, bounds);
    }
    return bounds;
}

using Choices = TextbookSpace::Choices;
using Insertions = TextbookSpace::Insertions;
using Order = TextbookSpace::Order;
using Clearing = TextbookSpace::Clearing;

/// Tries no move from a position that is proved lost. All that follows it is lost too, so a search
/// meets the other positions in the same order as without, and gives the same answer sooner.
class WinnableSpace : public TextbookSpace {
public:
    WinnableSpace(const Position& opening, Choices choices, search::Budget& budget)
        : TextbookSpace{opening, choices}, m_keepsRules{choices.clearing == Clearing::Cascade},
          m_bound{budget} {}

    std::vector<Move> movesFrom(const Position& position) {
        return isLost(position) ? std::vector<Move>{} : TextbookSpace::movesFrom(position);
    }

private:
    bool isLost(const Position& position) {
        if (!m_keepsRules) {
            return hasTooFewBalls(position); // Our bound knows only the true rules.
        }
        return m_bound.estimate(ColourNumbering{}.boardOf(position), {}) == kNever;
    }

    bool m_keepsRules;
    SpanBound m_bound;
};

/// How the program that the explanations speak of is written.
Choices choicesOf(Shortcut shortcut) {
    if (shortcut == Shortcut::MissesCascade) {
        return {Insertions::Usual, Order::GapThenColour, Clearing::OwnGroup};
    }
    return shortcut == Shortcut::FirstWin ? Choices{Insertions::Usual, Order::GapThenHand}
                                          : Choices{};
}

std::optional<int> depthFirstAnswer(Shortcut shortcut, const Choices& choices,
                                    const Position& start, search::Budget& whole) {
    // On a long row such a search would use up any time that it is given.
    constexpr std::uint64_t kMostNodes = 300'000;
    search::Budget budget{whole.remainingUpTo(kMostNodes), whole.stopToken()};
    WinnableSpace space{start, choices, budget};
    using enum search::textbook::Until;
    const auto trace = search::textbook::depthFirst(
        space, budget, shortcut == Shortcut::FirstWin ? FirstWin : ShortestWin);
    whole.spend(budget.nodes());
    return trace.length();
}

Board withoutAbsentColours(Board board) {
    const Counts inRow = board.countsInRow();
    for (int hue = 0; hue < board.hues; ++hue) {
        if (inRow[hue] == 0) {
            board.hand[hue] = 0;
        }
    }
    return board;
}

/// Whether a shortest win proves that own colour only, or A*, gives its length.
bool finds(Shortcut shortcut, Board board, const Line& win) {
    int movesLeft = static_cast<int>(win.size());
    if (shortcut == Shortcut::PairHeuristic && movesLeft == board.handSize()) {
        return true; // It finds some win, and none is longer.
    }
    for (const Insertion move : win) {
        const bool isBesideOwn = (move.gap > 0 && board.row[move.gap - 1] == move.hue) ||
                                 (move.gap < board.size() && board.row[move.gap] == move.hue);
        board.play(move);
        --movesLeft;
        // A* returns no more than the highest total on any winning path.
        if (shortcut == Shortcut::OwnColourOnly ? !isBesideOwn : board.pairEstimate() > movesLeft) {
            return false;
        }
    }
    return true;
}

std::optional<int> simulate(Shortcut shortcut, const Position& start, const Bounds& truth,
                            search::Budget& budget) {
    const Choices choices = choicesOf(shortcut);
    Board board = ColourNumbering{}.boardOf(start);
    const auto& win = truth.win();
    // Only a program that changes the rules can find a win where there is none.
    if (truth.isSettled() && !win && shortcut != Shortcut::MissesCascade) {
        return kNoSolution;
    }
    const bool knowsWin = truth.isSettled() && win;
    switch (shortcut) {
    case Shortcut::OwnColourOnly:
        if (knowsWin && finds(shortcut, board, *win)) {
            return answerIn(truth);
        }
        board.ownColourOnly = true;
        return answerIn(solved(board, budget));
    case Shortcut::DropAbsentColours:
        board = withoutAbsentColours(board);
        return answerIn(knowsWin && board.affords(*win) ? truth : solved(board, budget));
    case Shortcut::MissesCascade:
    case Shortcut::FirstWin:
        return depthFirstAnswer(shortcut, choices, start, budget);
    case Shortcut::PairHeuristic:
        break;
    }
    if (knowsWin && finds(shortcut, board, *win)) {
        return answerIn(truth);
    }
    WinnableSpace space{start, choices, budget};
    return search::textbook::aStar(space, budget).length();
}

std::vector<ShortcutResult> resultsOf(std::span<const Shortcut> shortcuts, const Position& position,
                                      const search::Limits& limits, const std::stop_token& stop) {
    const Position start = startOf(position);
    const Board board = ColourNumbering{}.boardOf(start);
    search::Turns turns{limits, stop, static_cast<int>(shortcuts.size()) + 1};
    const Bounds truth = turns.take([&](search::Budget& budget) { return solved(board, budget); });
    std::vector<ShortcutResult> results;
    results.reserve(shortcuts.size());
    for (const Shortcut shortcut : shortcuts) {
        results.push_back({shortcut, turns.take([&](search::Budget& budget) {
                               return simulate(shortcut, start, truth, budget);
                           })});
    }
    return results;
}

} // namespace

std::optional<int> answerBy(Shortcut shortcut, const Position& position,
                            const search::Limits& limits, const std::stop_token& stop) {
    return resultsOf({&shortcut, 1}, position, limits, stop).front().answer;
}

std::vector<ShortcutResult> tryShortcuts(const Position& position, const search::Limits& limits,
                                         const std::stop_token& stop) {
    return resultsOf(kShortcuts, position, limits, stop);
}

} // namespace marblewise::zuma

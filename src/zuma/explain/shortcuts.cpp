#include "zuma/explain/shortcuts.h"

#include "search/turns.h"
#include "zuma/solver/bound_memo.h"
#include "zuma/solver/colour_numbering.h"
#include "zuma/solver/solve_board.h"

#include <queue>

namespace marblewise::zuma {
namespace {

constexpr int kNoSolution = -1;

/// Nothing if cut short.
std::optional<int> answerIn(const Findings& findings) {
    if (!findings.isSettled()) {
        return std::nullopt;
    }
    const auto& win = findings.win();
    return win ? static_cast<int>(win->size()) : kNoSolution;
}

Findings solved(const Board& board, search::Budget& budget) {
    Findings findings{board};
    if (board.row.empty()) {
        findings.offerWin({});
    } else {
        SpanBound bound{budget};
        solveBoard(board, bound, budget, findings);
    }
    return findings;
}

/// The A* of Shortcut::PairHeuristic. It passes over boards that the span bound proves lost: all
/// that follows them is lost too, so the other boards come up in the same order as without.
class PairSearch {
public:
    explicit PairSearch(search::Budget& budget)
        : m_budget{budget}, m_lease{budget}, m_bound{budget}, m_seen{budget} {}

    std::optional<int> run(const Board& start) {
        if (expand(start, 0)) {
            return 1;
        }
        while (!m_queue.empty() && !m_budget.exhausted()) {
            const Entry entry = m_queue.top();
            m_queue.pop();
            Board board = m_expanded[entry.parent];
            board.play({entry.hue, entry.gap});
            const int moves = entry.total - entry.estimate;
            if (isNewAndOpen(board) && expand(board, moves)) {
                return moves + 1;
            }
        }
        return m_budget.exhausted() ? std::nullopt : std::optional{kNoSolution};
    }

private:
    /// The members are in the order in which they break ties.
    struct Entry {
        std::int16_t total;
        std::int16_t estimate;
        int parent;
        std::int16_t gap;
        Hue hue;

        auto operator<=>(const Entry&) const = default;
    };

    bool isNewAndOpen(const Board& board) {
        if (!m_budget.spend() || m_seen.find(board).isParsed) {
            return false;
        }
        m_seen.store(board, {.isParsed = true});
        return m_bound.estimate(board, {}) != kNever;
    }

    /// True if a move wins: the empty row would be next out of the queue.
    bool expand(const Board& board, int moves) {
        const int parent = static_cast<int>(m_expanded.size());
        m_expanded.push_back(board);
        Board after;
        for (int gap = 0; gap <= board.size(); ++gap) {
            for (Hue hue = 0; hue < static_cast<Hue>(board.hues); ++hue) {
                if (!board.offers({hue, gap})) {
                    continue;
                }
                after = board;
                after.play({hue, gap});
                if (after.row.empty()) {
                    return true;
                }
                if (after.countBound() != kNever) {
                    const int estimate = after.pairEstimate();
                    m_queue.push({static_cast<std::int16_t>(moves + 1 + estimate),
                                  static_cast<std::int16_t>(estimate), parent,
                                  static_cast<std::int16_t>(gap), hue});
                }
            }
        }
        m_budget.spend(1 + board.size() * board.hues * (16 + board.size()) / 64);
        // Twice the contents, since a vector holds spare room.
        m_lease.cover(2 * (m_queue.size() * sizeof(Entry) +
                           m_expanded.size() * (sizeof(Board) + board.size())));
        return false;
    }

    search::Budget& m_budget;
    search::Lease m_lease;
    SpanBound m_bound;
    BoundMemo m_seen;
    std::vector<Board> m_expanded;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

Board withoutAbsentColours(Board board) {
    const Counts inRow = board.countsInRow();
    for (int hue = 0; hue < board.hues; ++hue) {
        if (inRow[hue] == 0) {
            board.hand[hue] = 0;
        }
    }
    return board;
}

/// Whether a shortest win proves that the shortcut gives its length.
bool finds(Shortcut shortcut, Board board, const Line& win) {
    if (shortcut == Shortcut::DropAbsentColours) {
        return withoutAbsentColours(board).affords(win);
    }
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

std::optional<int> simulate(Shortcut shortcut, Board board, const Findings& truth,
                            search::Budget& budget) {
    const auto& win = truth.win();
    if (truth.isSettled() && (!win || finds(shortcut, board, *win))) {
        return answerIn(truth);
    }
    switch (shortcut) {
    case Shortcut::OwnColourOnly:
        board.ownColourOnly = true;
        return answerIn(solved(board, budget));
    case Shortcut::DropAbsentColours:
        return answerIn(solved(withoutAbsentColours(board), budget));
    case Shortcut::PairHeuristic:
        break;
    }
    return PairSearch{budget}.run(board);
}

std::vector<ShortcutResult> resultsOf(std::initializer_list<Shortcut> shortcuts,
                                      const Position& position, const search::Limits& limits,
                                      const std::stop_token& stop) {
    const Board board = ColourNumbering{}.boardOf(startOf(position));
    search::Turns turns{limits, stop, static_cast<int>(shortcuts.size()) + 1};
    const Findings truth =
        turns.take([&](search::Budget& budget) { return solved(board, budget); });
    std::vector<ShortcutResult> results;
    results.reserve(shortcuts.size());
    for (const Shortcut shortcut : shortcuts) {
        results.push_back({shortcut, turns.take([&](search::Budget& budget) {
                               return simulate(shortcut, board, truth, budget);
                           })});
    }
    return results;
}

} // namespace

std::optional<int> answerBy(Shortcut shortcut, const Position& position,
                            const search::Limits& limits, const std::stop_token& stop) {
    return resultsOf({shortcut}, position, limits, stop).front().answer;
}

std::vector<ShortcutResult> tryShortcuts(const Position& position, const search::Limits& limits,
                                         const std::stop_token& stop) {
    using enum Shortcut;
    return resultsOf({OwnColourOnly, DropAbsentColours, PairHeuristic}, position, limits, stop);
}

} // namespace marblewise::zuma

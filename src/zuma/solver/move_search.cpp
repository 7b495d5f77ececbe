#include "zuma/solver/move_search.h"

#include "zuma/solver/bound_memo.h"
#include "zuma/solver/order.h"

namespace marblewise::zuma {
namespace {

class MoveSearch {
public:
    MoveSearch(SpanBound& bound, search::Budget& budget, Bounds& bounds)
        : m_bound{bound}, m_budget{budget}, m_bounds{bounds}, m_memo{budget} {}

    void run(const Board& board) {
        while (!isOver()) {
            const int lowerBound = expand(board, m_bounds.lowerBound());
            if (!isOver()) {
                m_bounds.raiseLowerBound(lowerBound);
            }
        }
    }

private:
    bool isOver() const { return m_bounds.isSettled() || m_budget.exhausted(); }

    /// Looks for a win in `movesLeft`. Unless that ends the search, returns a higher lower bound.
    int expand(const Board& board, int movesLeft) {
        // Every move is parsed before any is followed: one move often undoes a deadlock.
        int least = kNever;
        Line promising;
        Board after;
        for (const Insertion move : movesOn(board)) {
            after = board;
            if (!m_budget.spend(1 + board.size() / 16) || !after.play(move)) {
                continue;
            }
            m_line.push_back(move);
            const int lowerBound = assess(after, movesLeft - 1);
            m_line.pop_back();
            if (isOver()) {
                return kNever;
            }
            if (lowerBound < movesLeft) {
                promising.push_back(move);
            } else {
                least = std::min(least, lowerBound);
            }
        }
        for (const Insertion move : promising) {
            after = board;
            after.play(move);
            m_line.push_back(move);
            least = std::min(least, follow(after, movesLeft - 1));
            m_line.pop_back();
            if (isOver()) {
                return kNever;
            }
        }
        return std::min(least + 1, kNever);
    }

    int follow(const Board& board, int movesLeft) {
        int lowerBound = m_memo.find(board).lowerBound;
        if (lowerBound <= movesLeft) {
            lowerBound = expand(board, movesLeft);
            m_memo.store(board, {static_cast<std::int16_t>(lowerBound), true});
        }
        return lowerBound;
    }

    /// A lower bound for a board. Offers a win if its parse is one.
    int assess(const Board& board, int movesLeft) {
        if (board.row.empty()) {
            m_bounds.offerWin(m_line);
            return 0;
        }
        if (const int counted = board.countBound(); counted > movesLeft) {
            return counted;
        }
        const BoundMemo::Note note = m_memo.find(board);
        if (note.isParsed || note.lowerBound > movesLeft) {
            return note.lowerBound;
        }
        const int lowerBound = m_bound.estimate(board, {.maxMoves = movesLeft});
        const Parse* const parse = m_bound.parse();
        if (parse != nullptr && deadlockedTrees(*parse).empty()) {
            Line win = m_line;
            const Line rest = orderOf(*parse).moves;
            win.insert(win.end(), rest.begin(), rest.end());
            m_bounds.offerWin(std::move(win));
        }
        m_memo.store(board, {static_cast<std::int16_t>(lowerBound), parse != nullptr});
        return lowerBound;
    }

    /// One move for each row that an insertion can make. Those that split a pair come first.
    static Line movesOn(const Board& board) {
        Line splitting;
        Line others;
        for (int gap = board.firstGap(); gap <= board.lastGap(); ++gap) {
            const bool isInPair =
                gap > 0 && gap < board.size() && board.row[gap - 1] == board.row[gap];
            for (int hue = 0; hue < board.hues; ++hue) {
                if (const Insertion move{static_cast<Hue>(hue), gap}; board.offers(move)) {
                    (isInPair ? splitting : others).push_back(move);
                }
            }
        }
        splitting.insert(splitting.end(), others.begin(), others.end());
        return splitting;
    }

    SpanBound& m_bound;
    search::Budget& m_budget;
    Bounds& m_bounds;
    BoundMemo m_memo;
    Line m_line; ///< From the first board to the one in hand.
};

} // namespace

void searchMoves(const Board& board, SpanBound& bound, search::Budget& budget, Bounds& bounds) {
    MoveSearch{bound, budget, bounds}.run(board);
}

} // namespace marblewise::zuma

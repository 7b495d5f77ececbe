#include "zuma/explain/extra_balls.h"

#include "zuma/rules.h"
#include "zuma/solver/solve_board.h"

#include <numeric>

namespace marblewise::zuma {
namespace {

int sumOf(const Counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

/// Branch and bound over boxes of extra balls. More balls never hurt, so one solve with the most of
/// each hue either refutes a whole box, or gives a win that the box is then split to rule out.
class ExtraSearch {
public:
    ExtraSearch(const Board& board, search::Budget& budget)
        : m_board{board}, m_budget{budget}, m_bound{budget},
          m_allowance{kMaxHand - board.handSize()} {}

    ExtraBalls run() {
        Box all;
        const Counts inRow = m_board.countsInRow();
        for (int hue = 0; hue < kColourCount; ++hue) {
            all.least[hue] = static_cast<std::int16_t>(
                std::max(ballsMissing(inRow[hue]) - m_board.hand[hue], 0));
            all.most[hue] = kMaxHand;
        }
        offer(excessOf(runByRun()));
        search(all);
        return {m_best, !m_budget.exhausted()};
    }

private:
    /// For each hue, a range of extra balls.
    struct Box {
        Counts least{};
        Counts most{};
    };

    /// A win that takes no search: top up the first run, again and again.
    Line runByRun() const {
        Line line;
        for (Board board = m_board; !board.row.empty(); board.play(line.back())) {
            line.push_back({board.row.front(), 0});
        }
        return line;
    }

    Counts excessOf(const Line& win) const {
        Counts left = m_board.hand;
        Counts excess{};
        for (const Insertion move : win) {
            if (left[move.hue]-- <= 0) {
                ++excess[move.hue];
            }
        }
        return excess;
    }

    void offer(const Counts& excess) {
        if (const int balls = sumOf(excess); balls <= m_allowance) {
            m_best = excess;
            m_allowance = balls - 1;
        }
    }

    /// Drops what is beyond the allowance. False if nothing is left.
    bool tighten(Box& box) const {
        const int spare = m_allowance - sumOf(box.least);
        for (int hue = 0; hue < kColourCount; ++hue) {
            int most = std::min<int>(box.most[hue], box.least[hue] + spare);
            if (hue >= m_board.hues) {
                // New hues are alike, so take them most first. Each has to make a group by itself.
                most = std::min(most, m_allowance / (hue - m_board.hues + 1));
                most = hue > m_board.hues ? std::min<int>(most, box.most[hue - 1]) : most;
                most = most < kGroupSize ? 0 : most;
            }
            if (most < box.least[hue]) {
                return false;
            }
            box.most[hue] = static_cast<std::int16_t>(most);
        }
        return true;
    }

    /// The extra balls of a shortest win within these, unless it is too long for the allowance.
    std::optional<Counts> excessWithin(const Counts& most) {
        Board board = m_board;
        for (int hue = 0; hue < kColourCount; ++hue) {
            board.hand[hue] = static_cast<std::int16_t>(board.hand[hue] + most[hue]);
            board.hues = most[hue] > 0 ? std::max(board.hues, hue + 1) : board.hues;
        }
        Bounds bounds{board};
        bounds.limitMoves(m_board.handSize() + m_allowance);
        solveBoard(board, m_bound, m_budget, bounds);
        const auto& win = bounds.win();
        return win ? std::optional{excessOf(*win)} : std::nullopt;
    }

    void search(Box box) {
        while (m_budget.spend() && tighten(box)) {
            // The solver takes no hand past the limit, so such a box is split unseen.
            Counts unwanted = box.most;
            if (m_board.handSize() + sumOf(box.most) <= kMaxHand) {
                const std::optional<Counts> excess = excessWithin(box.most);
                if (!excess) {
                    return;
                }
                offer(*excess);
                unwanted = *excess;
            }
            // It has more balls than the allowance, so more of some hue than the box's least.
            Counts over{};
            std::ranges::transform(unwanted, box.least, over.begin(), std::minus{});
            const auto hue = std::ranges::max_element(over) - over.begin();
            if (over[hue] <= 0) {
                return;
            }
            Box fewer = box;
            fewer.most[hue] = static_cast<std::int16_t>(box.least[hue] + over[hue] / 2);
            search(fewer);
            box.least[hue] = static_cast<std::int16_t>(fewer.most[hue] + 1);
        }
    }

    const Board& m_board;
    search::Budget& m_budget;
    SpanBound m_bound;
    int m_allowance; ///< The most extra balls that would improve on what is known.
    std::optional<Counts> m_best;
};

} // namespace

ExtraBalls fewestExtraBalls(const Board& board, search::Budget& budget) {
    return ExtraSearch{board, budget}.run();
}

} // namespace marblewise::zuma

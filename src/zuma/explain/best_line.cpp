#include "zuma/explain/best_line.h"

#include "search/turns.h"
#include "zuma/rules.h"
#include "zuma/solver/bound_memo.h"
#include "zuma/solver/solve_board.h"

namespace marblewise::zuma {
namespace {

constexpr int kWidening = 6;
constexpr int kWidestBeam = 300'000;
/// A pass that took more nodes than this is the last.
constexpr std::uint64_t kLongPass = 3'000'000;

/// No line from a board that cannot be cleared leaves fewer balls than this.
int fewestLeft(const Board& board) {
    // The first group to vanish is a run of the row, topped up from the hand.
    bool canVanish = false;
    for (int at = 0; at < board.size() && !canVanish; ++at) {
        const int run = at > 0 && board.row[at - 1] == board.row[at] ? 2 : 1;
        canVanish = run + board.hand[board.row[at]] >= kGroupSize;
    }
    if (!canVanish) {
        return board.size();
    }
    const Counts inRow = board.countsInRow();
    int left = 0;
    for (int hue = 0; hue < board.hues; ++hue) {
        if (ballsMissing(inRow[hue]) > board.hand[hue]) {
            left += inRow[hue] < kGroupSize ? inRow[hue] : 1;
        }
    }
    return std::max(left, 1);
}

/// Has the solver clear a stretch of the row as if it stood alone, and plays that on the whole row.
/// False if it cannot, or if the stretch's neighbours get caught up in it.
bool clearStretch(Board& board, int first, int end, Line& line, SpanBound& bound,
                  search::Budget& budget) {
    if (first == end) {
        return true;
    }
    Board stretch = board;
    stretch.row.assign(board.row.begin() + first, board.row.begin() + end);
    const int outside = board.size() - stretch.size();
    Bounds bounds{stretch};
    solveBoard(stretch, bound, budget, bounds);
    const auto& win = bounds.win();
    return win && std::ranges::all_of(*win, [&](Insertion move) {
               stretch.play(move);
               board.play(line.emplace_back(Insertion{move.hue, first + move.gap}));
               return board.size() == outside + stretch.size();
           });
}

/// A line that leaves only the row's ends, or one stretch within it. This sees the long cascades
/// that a beam is too short-sighted for.
BestLine clearAllButAStretch(const Board& start, search::Budget& budget) {
    SpanBound bound{budget};
    const int size = start.size();
    for (int kept = fewestLeft(start); kept < size / 2; ++kept) {
        for (int first = 0; first < size; ++first) {
            if (!budget.spend() || budget.nodes() > kLongPass) {
                return {.ballsLeft = size};
            }
            Board board = start;
            Line line;
            const auto clear = [&](int from, int end) {
                return clearStretch(board, from, end, line, bound, budget);
            };
            // Past the end of the row, the kept stretch goes on at its front.
            const int end = first + kept;
            if (end > size ? clear(end - size, first) : clear(end, size) && clear(0, first)) {
                return {line, kept};
            }
        }
    }
    return {.ballsLeft = size};
}

/// Beam search, wider and wider. A pass that dropped nothing for want of width has tried all.
class Beam {
public:
    Beam(const Board& board, BestLine toBeat, search::Budget& budget)
        : m_board{board}, m_budget{budget}, m_lease{budget}, m_best{std::move(toBeat)} {}

    BestLine run() {
        for (m_width = kWidening; m_width <= kWidestBeam; m_width *= kWidening) {
            const std::uint64_t nodesBefore = m_budget.nodes();
            pass();
            m_best.isProved =
                m_best.ballsLeft <= fewestLeft(m_board) || (m_isComplete && !m_budget.exhausted());
            if (m_best.isProved || m_budget.exhausted() ||
                m_budget.nodes() - nodesBefore > kLongPass) {
                break;
            }
        }
        return m_best;
    }

private:
    struct State {
        Board board;
        Line line;
    };

    /// The members are in the order in which they break ties.
    struct Candidate {
        int rank;
        int parent;
        std::int16_t gap;
        Hue hue;

        auto operator<=>(const Candidate&) const = default;
    };

    void pass() {
        m_isComplete = true;
        std::vector<State> level{{m_board, {}}};
        while (!level.empty()) {
            m_candidates.clear();
            for (int parent = 0; parent < std::ssize(level) && !m_budget.exhausted(); ++parent) {
                expand(level[parent], parent);
            }
            level = levelAfter(level);
        }
    }

    void expand(const State& state, int parent) {
        const Board& board = state.board;
        const int moves = static_cast<int>(state.line.size()) + 1;
        Board after;
        for (Hue hue = 0; hue < static_cast<Hue>(board.hues); ++hue) {
            for (int gap = 0; gap <= board.size() && board.hand[hue] > 0; ++gap) {
                if (!board.offers({hue, gap}) || !m_budget.spend(1 + board.size() / 32)) {
                    continue;
                }
                after = board;
                after.play({hue, gap});
                if (beatsBest(after.size(), moves)) {
                    m_best = {state.line, after.size()};
                    m_best.moves.push_back({hue, gap});
                }
                if (beatsBest(fewestLeft(after), moves + 1)) {
                    m_candidates.push_back({after.size() + after.pairEstimate(), parent,
                                            static_cast<std::int16_t>(gap), hue});
                }
            }
        }
        // Some will turn out to be the same board, so more are kept than the beam takes.
        if (std::ssize(m_candidates) > 8 * m_width) {
            std::ranges::nth_element(m_candidates, m_candidates.begin() + 4 * m_width);
            m_candidates.resize(4 * m_width);
            m_isComplete = false;
        }
        m_lease.cover(2 * m_candidates.size() * sizeof(Candidate) + m_levelBytes);
    }

    bool beatsBest(int ballsLeft, int moves) const {
        return ballsLeft < m_best.ballsLeft ||
               (ballsLeft == m_best.ballsLeft && moves < std::ssize(m_best.moves));
    }

    std::vector<State> levelAfter(const std::vector<State>& level) {
        std::ranges::sort(m_candidates);
        std::vector<State> next;
        BoundMemo seen{m_budget};
        m_levelBytes = 0;
        for (const Candidate& candidate : m_candidates) {
            if (std::ssize(next) == m_width || !m_budget.spend(4)) {
                m_isComplete = false;
                break;
            }
            State state = level[candidate.parent];
            state.board.play(state.line.emplace_back(Insertion{candidate.hue, candidate.gap}));
            if (seen.find(state.board).lowerBound == 0) {
                seen.store(state.board, {.lowerBound = 1});
                // Two levels live at once, in vectors that hold spare room.
                m_levelBytes += 4 * (sizeof(State) + state.board.size() +
                                     state.line.size() * sizeof(Insertion));
                m_lease.cover(m_levelBytes);
                next.push_back(std::move(state));
            }
        }
        return next;
    }

    const Board& m_board;
    search::Budget& m_budget;
    search::Lease m_lease;
    BestLine m_best;
    std::ptrdiff_t m_width = 0;
    bool m_isComplete = false;
    std::vector<Candidate> m_candidates;
    std::size_t m_levelBytes = 0;
};

} // namespace

BestLine bestLineOn(const Board& board, const search::Limits& limits, const std::stop_token& stop) {
    search::Turns turns{limits, stop, 2};
    const BestLine first =
        turns.take([&](search::Budget& share) { return clearAllButAStretch(board, share); });
    return turns.take([&](search::Budget& share) { return Beam{board, first, share}.run(); });
}

} // namespace marblewise::zuma

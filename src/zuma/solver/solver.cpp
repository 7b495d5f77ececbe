#include "zuma/solver/solver.h"

#include "zuma/solver/colour_numbering.h"
#include "zuma/solver/move_search.h"
#include "zuma/solver/order.h"
#include "zuma/solver/solve_board.h"

namespace marblewise::zuma {
namespace {

/// Settles one board: by the order of a shortest parse if it can, by search over moves if it must.
class Solver {
public:
    Solver(const Board& board, SpanBound& bound, search::Budget& budget, Bounds& bounds)
        : m_board{board}, m_bound{bound}, m_budget{budget}, m_bounds{bounds} {}

    void run() {
        while (tryParse() && tryDetours()) {
        }
        if (!isOver()) {
            searchMoves(m_board, m_bound, m_budget, m_bounds);
        }
    }

private:
    bool isOver() const { return m_bounds.isSettled() || m_budget.exhausted(); }

    bool offerOrderOf(const Parse& parse, std::span<const Detour> detours = {}) {
        Ordering ordering = orderOf(parse, detours);
        if (ordering.wins && m_board.affords(ordering.moves)) {
            m_bounds.offerWin(std::move(ordering.moves));
            return true;
        }
        return false;
    }

    /// True if that leaves the board open, with a deadlocked parse in m_parse.
    bool tryParse() {
        const auto observer = [this](int lowerBound, const Parse* fitting) {
            m_bounds.raiseLowerBound(lowerBound);
            if (fitting != nullptr) {
                offerOrderOf(*fitting);
            }
        };
        m_bounds.raiseLowerBound(
            m_bound.estimate(m_board, {m_bounds.maxMoves(), m_floors, observer}));
        const Parse* const parse = m_bound.parse();
        if (parse == nullptr || offerOrderOf(*parse)) {
            return false;
        }
        m_parse = *parse;
        if (m_floors.empty()) {
            playThroughCollisions();
        }
        return !isOver();
    }

    /// A quick win, if not always the shortest: let groups collide, and parse what is left anew.
    void playThroughCollisions() {
        Board board = m_board;
        Line line;
        for (const Parse* parse = &m_parse; parse != nullptr; parse = m_bound.parse()) {
            for (const Insertion move : orderOf(*parse).moves) {
                if (!board.play(move)) {
                    return;
                }
                line.push_back(move);
            }
            if (board.row.empty()) {
                m_bounds.offerWin(std::move(line));
                return;
            }
            m_bound.estimate(board, {m_bounds.maxMoves() - static_cast<int>(line.size())});
        }
    }

    /// Solves each deadlocked tree by itself, which gives moves to play in its place, and a floor
    /// for its cost. True if there is a new floor to parse with.
    bool tryDetours() {
        std::vector<Tree> trees = deadlockedTrees(m_parse);
        if (m_board.anchored && trees.front() == m_parse.treeAt(0)) {
            return false;
        }
        const std::size_t floorsBefore = m_floors.size();
        std::vector<Detour> detours;
        for (const Tree tree : trees) {
            if (auto win = solveTree(tree, m_board.hand)) {
                detours.push_back({tree, std::move(*win)});
            }
        }
        if (detours.size() == trees.size() && !offerOrderOf(m_parse, detours)) {
            tryDetoursWithSpareBalls(trees);
            std::ranges::reverse(trees);
            tryDetoursWithSpareBalls(trees);
        }
        return m_floors.size() > floorsBefore && !isOver();
    }

    /// For detours that compete for balls. Each tree gets what the earlier ones have left.
    void tryDetoursWithSpareBalls(const std::vector<Tree>& trees) {
        Counts spare{};
        std::ranges::transform(m_board.hand, m_parse.spent, spare.begin(), std::minus{});
        std::vector<Detour> detours;
        for (const Tree tree : trees) {
            std::ranges::transform(spare, m_parse.spentOn(tree), spare.begin(), std::plus{});
            auto win = solveTree(tree, spare);
            if (!win) {
                return;
            }
            spare = boardOf(tree, m_parse, spare, m_board.hues).hand;
            for (const Insertion move : *win) {
                --spare[move.hue];
            }
            detours.push_back({tree, std::move(*win)});
        }
        offerOrderOf(m_parse, detours);
    }

    std::optional<Line> solveTree(Tree tree, const Counts& hand) {
        for (std::size_t known = 0; known < m_floors.size(); ++known) {
            if (m_floors[known].tree == tree && m_floors[known].hand == hand) {
                return m_treeWins[known];
            }
        }
        Board inside = boardOf(tree, m_parse, hand, m_board.hues);
        inside.ownColourOnly = m_board.ownColourOnly;
        inside.hasAnyBall = m_board.hasAnyBall;
        Bounds found{inside};
        Solver{inside, m_bound, m_budget, found}.run();
        const int slotsAtEnds = hand[tree.hue] - inside.hand[tree.hue];
        m_floors.push_back({tree, hand, found.lowerBound() + slotsAtEnds});
        return m_treeWins.emplace_back(found.win());
    }

    const Board& m_board;
    SpanBound& m_bound;
    search::Budget& m_budget;
    Bounds& m_bounds;
    Parse m_parse;
    std::vector<Floor> m_floors;
    std::vector<std::optional<Line>> m_treeWins; ///< One for each floor.
};

Outcome outcomeOf(const Bounds& bounds, const ColourNumbering& numbering,
                  const search::Budget& budget) {
    using enum search::Status;
    Outcome outcome{.lowerBound = bounds.lowerBound(), .nodes = budget.nodes()};
    if (const auto& win = bounds.win()) {
        outcome.status = bounds.isSettled() ? Optimal : BestFound;
        outcome.moves = numbering.movesOf(*win);
    } else if (bounds.isSettled()) {
        outcome.status = Unsolvable;
        outcome.lowerBound = 0;
    }
    if (!outcome.isProved()) {
        outcome.interruption = budget.interruption();
    }
    return outcome;
}

} // namespace

void solveBoard(const Board& board, SpanBound& bound, search::Budget& budget, Bounds& bounds) {
    Solver{board, bound, budget, bounds}.run();
}

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& progress) {
    ColourNumbering numbering;
    const Board board = groupsIn(position.row).empty() ? numbering.boardOf(position)
                                                       : numbering.boardOf(startOf(position));
    if (board.row.empty()) {
        return {.status = search::Status::Optimal};
    }
    search::Budget budget{limits, stop};
    Bounds::Listener listener;
    if (progress) {
        listener = [&](const Bounds& soFar) { progress(outcomeOf(soFar, numbering, budget)); };
    }
    Bounds bounds{board, std::move(listener)};
    budget.run([&] {
        SpanBound bound{budget};
        solveBoard(board, bound, budget, bounds);
    });
    return outcomeOf(bounds, numbering, budget);
}

} // namespace marblewise::zuma

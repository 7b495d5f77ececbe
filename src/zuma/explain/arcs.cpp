#include "zuma/explain/arcs.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace marblewise::zuma {
namespace {

class ArcBuilder {
public:
    explicit ArcBuilder(const Balls& row) : m_inRow(row.size()) {
        std::iota(m_inRow.begin(), m_inRow.end(), 0);
        for (const Colour colour : row) {
            m_result.balls.push_back({colour});
        }
    }

    /// The ball goes right beside a neighbour, and so never under an arc that is finished.
    void insert(Move move, int number) {
        const bool goesRight =
            move.gap == 0 || (move.gap < std::ssize(m_inRow) &&
                              m_result.balls[m_inRow[move.gap]].colour == move.colour);
        const int place = goesRight ? m_inRow[move.gap] : m_inRow[move.gap - 1] + 1;
        const auto makeRoom = [&](std::vector<int>& places) {
            for (int& other : places) {
                other += other >= place ? 1 : 0;
            }
        };
        makeRoom(m_inRow);
        for (Arcs::Arc& arc : m_result.arcs) {
            makeRoom(arc.balls);
        }
        m_inRow.insert(m_inRow.begin() + move.gap, place);
        m_result.balls.insert(m_result.balls.begin() + place, {move.colour, number});
    }

    void vanish(const std::vector<Wave>& waves) {
        for (const Wave& wave : waves) {
            for (const auto [first, count] : wave.groups | std::views::reverse) {
                const auto from = m_inRow.begin() + first;
                addArc({from, from + count});
                m_inRow.erase(from, from + count);
            }
        }
    }

    Arcs take() { return std::move(m_result); }

private:
    void addArc(std::vector<int> balls) {
        Arcs::Arc arc{std::move(balls)};
        for (const int ball : arc.balls) {
            arc.cost += m_result.balls[ball].move > 0 ? 1 : 0;
        }
        for (const Arcs::Arc& inner : m_result.arcs) {
            if (inner.balls.front() > arc.balls.front() && inner.balls.back() < arc.balls.back()) {
                arc.level = std::max(arc.level, inner.level + 1);
            }
        }
        m_result.arcs.push_back(std::move(arc));
    }

    Arcs m_result;
    std::vector<int> m_inRow; ///< The place in the picture of each ball that has not vanished.
};

} // namespace

Arcs arcsOf(const Position& opening, std::span<const Move> moves) {
    ArcBuilder builder{opening.row};
    Step step = settle(opening);
    builder.vanish(step.waves);
    int number = 0;
    for (const Move move : moves) {
        builder.insert(move, ++number);
        step = play(step.after, move);
        builder.vanish(step.waves);
    }
    return builder.take();
}

} // namespace marblewise::zuma

#pragma once

#include "zuma/rules.h"
#include "zuma/solver/board.h"

#include <algorithm>

namespace marblewise::zuma {

/// Numbers a puzzle's colours in order of first appearance, and names them again.
class ColourNumbering {
public:
    Board boardOf(const Position& settled) {
        Board board;
        board.row.resize(settled.row.size());
        std::ranges::transform(settled.row, board.row.begin(),
                               [this](Colour ball) { return hueOf(ball); });
        for (const Colour ball : settled.hand) {
            ++board.hand[hueOf(ball)];
        }
        board.hues = m_count;
        if (settled.hasAnyBall) {
            board.hasAnyBall = true;
            board.hues = std::min(m_count + kSpareHues, kColourCount);
            for (const Colour colour : everyColour(settled.row)) {
                board.hand[hueOf(colour)] = kAmple;
            }
        }
        return board;
    }

    /// A new colour gets the next number.
    Hue hueOf(Colour colour) {
        Hue& number = m_numbers[static_cast<unsigned char>(colour) % m_numbers.size()];
        if (number == 0) {
            m_colours[m_count] = colour;
            number = static_cast<Hue>(++m_count);
        }
        return number - 1;
    }

    Colour colourOf(int hue) const { return m_colours[hue]; }

    std::vector<Move> movesOf(const Line& line) const {
        std::vector<Move> moves;
        moves.reserve(line.size());
        for (const Insertion move : line) {
            moves.push_back({m_colours[move.hue], move.gap});
        }
        return moves;
    }

private:
    std::array<Hue, 128> m_numbers{}; ///< For each symbol, its hue plus one.
    std::array<Colour, kMaxHues> m_colours{};
    int m_count = 0;
};

} // namespace marblewise::zuma

#pragma once

#include "zuma/rules.h"

#include <string>

namespace marblewise::zuma {

/// Zuma as a student's program sees it, for the searches of search/textbook.h.
class TextbookSpace {
public:
    using Position = zuma::Position;
    using Move = zuma::Move;

    enum class Insertions {
        Every,
        OwnColour, ///< Only beside the ball's own colour.
        Usual,     ///< That, or between the balls of a pair.
    };
    /// The order of the program's loops, the outer one first.
    enum class Order {
        GapThenColour, ///< Colours as they first appear in the row and the hand.
        GapThenHand,
    };
    /// What vanishes after a move. The second is a fault.
    enum class Clearing { Cascade, OwnGroup };

    struct Choices {
        Insertions insertions = Insertions::Every;
        Order order = Order::GapThenColour;
        Clearing clearing = Clearing::Cascade;
    };

    explicit TextbookSpace(const Position& opening) : TextbookSpace{opening, Choices{}} {}
    TextbookSpace(const Position& opening, Choices choices);

    const Position& start() const { return m_start; }
    std::vector<Move> movesFrom(const Position& position) const;
    void advance(Position& position, Move move) const;
    /// The same for positions that differ only in the order of the hand.
    static std::string keyOf(const Position& position);
    /// 2 for each single and 1 for each pair. It forgets cascades, and so can be too high.
    static int estimate(const Position& position);

private:
    Balls coloursToTry(const Position& position) const;
    bool isTried(const Balls& row, Move move) const;

    Position m_start;
    Choices m_choices;
    Balls m_colours;
};

/// The balls that the row's colours lack to be three each, and at least 1 for a row that is not
/// clear. It never exceeds the moves that are left: docs/classroom.md has the argument.
int colourCountBound(const Position& position);

/// The position without the hand's colours that its row lacks.
Position withoutAbsentColours(Position position);

} // namespace marblewise::zuma

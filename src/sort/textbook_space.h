#pragma once

#include "sort/rules.h"

#include <string>

namespace marblewise::sort {

/// Ball Sort as a student's program sees it, for the searches of search/textbook.h. The level must
/// have no hidden balls.
class TextbookSpace {
public:
    using Position = sort::Position;
    using Move = sort::Move;

    explicit TextbookSpace(const Position& opening);

    const Position& start() const { return m_start; }
    static std::vector<Move> movesFrom(const Position& position) { return legalMoves(position); }
    static void advance(Position& position, Move move) { sort::advance(position, move); }
    /// The same for positions that differ only in the order of the tubes.
    static std::string keyOf(const Position& position);
    /// The simple bound: whatever lies above a tube's bottom run must move, and so must the bottom
    /// runs for which their colour will have no tube. It is never too high.
    int estimate(const Position& position) const;

private:
    struct Homes {
        Colour colour;
        int most; ///< Tubes that the colour can be in at the end.
    };

    Position m_start;
    std::vector<Homes> m_homes;
};

} // namespace marblewise::sort

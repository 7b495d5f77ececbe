#include "zuma/explain/textbook_space.h"

#include <algorithm>

namespace marblewise::zuma {
namespace {

bool holds(const Balls& balls, Colour colour) {
    return std::ranges::find(balls, colour) != balls.end();
}

Balls withoutRepeats(const Balls& balls) {
    Balls colours;
    for (const Colour ball : balls) {
        if (!holds(colours, ball)) {
            colours.push_back(ball);
        }
    }
    return colours;
}

} // namespace

TextbookSpace::TextbookSpace(const Position& opening, Choices choices)
    : m_start{startOf(opening)}, m_choices{choices} {
    Balls all = m_start.row;
    all.insert(all.end(), m_start.hand.begin(), m_start.hand.end());
    m_colours = withoutRepeats(all);
}

std::vector<Move> TextbookSpace::movesFrom(const Position& position) const {
    const Balls colours = coloursToTry(position);
    std::vector<Move> moves;
    for (int gap = 0; gap <= std::ssize(position.row); ++gap) {
        for (const Colour colour : colours) {
            if (isTried(position.row, {colour, gap})) {
                moves.push_back({colour, gap});
            }
        }
    }
    return moves;
}

void TextbookSpace::advance(Position& position, Move move) const {
    if (m_choices.clearing == Clearing::Cascade) {
        zuma::advance(position, move);
        return;
    }
    if (!position.hasAnyBall) {
        position.hand.erase(std::ranges::find(position.hand, move.colour));
    }
    Balls& row = position.row;
    row.insert(row.begin() + move.gap, move.colour);
    for (const Group& group : groupsIn(row)) {
        if (move.gap >= group.first && move.gap < group.first + group.count) {
            row.erase(row.begin() + group.first, row.begin() + group.first + group.count);
        }
    }
}

std::string TextbookSpace::keyOf(const Position& position) {
    std::string hand = symbolsOf(position.hand);
    std::ranges::sort(hand);
    return symbolsOf(position.row) + '/' + hand;
}

int TextbookSpace::estimate(const Position& position) {
    const Balls& row = position.row;
    int moves = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        moves += at > 0 && row[at - 1] == row[at] ? -1 : 2;
    }
    return moves;
}

Balls TextbookSpace::coloursToTry(const Position& position) const {
    if (position.hasAnyBall || m_choices.order != Order::GapThenColour) {
        return withoutRepeats(offeredHand(position));
    }
    Balls colours = m_colours;
    std::erase_if(colours, [&](Colour colour) { return !holds(position.hand, colour); });
    return colours;
}

bool TextbookSpace::isTried(const Balls& row, Move move) const {
    if (m_choices.insertions == Insertions::Every) {
        return true;
    }
    if (move.gap == std::ssize(row)) {
        return false;
    }
    // Any place in a run of the ball's colour gives the same row, so the run's front stands for
    // all.
    const bool isInPair = move.gap > 0 && row[move.gap - 1] == row[move.gap];
    return row[move.gap] == move.colour ? !isInPair
                                        : isInPair && m_choices.insertions == Insertions::Usual;
}

int colourCountBound(const Position& position) {
    std::vector<Tally> tallies;
    addToTallies(tallies, position.row);
    int lacking = 0;
    for (const Tally& tally : tallies) {
        lacking += std::max(0, kGroupSize - tally.count);
    }
    return std::max(lacking, isWon(position) ? 0 : 1);
}

Position withoutAbsentColours(Position position) {
    std::erase_if(position.hand, [&](Colour ball) { return !holds(position.row, ball); });
    return position;
}

} // namespace marblewise::zuma

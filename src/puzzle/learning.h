#pragma once

#include "puzzle/level.h"

/// What is seen of hidden balls goes into the opening, where they have lain all along.
namespace marblewise::puzzle {

/// A tube in which hidden balls have come into view.
struct Question {
    std::vector<sort::Place> hidden; ///< Those that lie in a row, from the one in view inwards.
    /// The last move took so many balls from it as we know it, and at most so many on the phone.
    /// Both are 0 unless that is open.
    int carried = 0;
    int mostCarried = 0;
    bool hasJustOpened = false;

    /// How many of them are still there to be seen, if the move carried so many.
    int hiddenAfter(int load) const {
        return load < carried ? 0 : static_cast<int>(hidden.size()) - (load - carried);
    }
};

struct Answer {
    int carried = 0;
    Balls colours; ///< Of the hidden balls that show, from the outermost inwards.
};

/// At the cursor. The tube that was just poured from comes first.
std::optional<Question> questionIn(const History& history);

/// For each ball after so many moves of the line, its place in the opening.
std::map<sort::Place, sort::Place> originsAfter(const History& history, int moves);

/// Whether the ball at this place of the opening is hidden, or was before it was learnt.
bool wasHidden(const Level& level, sort::Place origin);

/// Whether that move of the line carries a ball which the phone may still hide, and leave behind.
bool mayLeaveBallsBehind(const Level& level, int move);

/// The game with these colours at these places of its opening, and whatever that forces. Each move
/// still carries what it did, and a line ends where it no longer can.
///
/// If the counts do not allow them, learnt balls of the same colours are hidden again, unless a
/// move before the cursor has borne them out.
Result<History> withColours(const Level& level, const std::map<sort::Place, Colour>& seen,
                            const Looks& looksIfNew = {});

/// The game after a few balls of its opening, or its tubes' marks, have been put right. Nothing if
/// so much differs that it is another level.
std::optional<History> withMendedOpening(const History& history, const Puzzle& mended);

/// withColours for the answer to questionIn().
Result<History> withAnswer(const Level& level, const Answer& answer, const Looks& looksIfNew = {});

} // namespace marblewise::puzzle

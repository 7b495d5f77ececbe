#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::puzzle {

/// One way to play a puzzle, from its opening.
struct Line {
    Moves moves;
    std::optional<int> solvedFrom; ///< The solver's line leaves the player's after so many moves.
    bool isGuessed = false;        ///< Its first moves were worked out from a screenshot.

    bool isOwn() const { return !solvedFrom; }
    bool operator==(const Line&) const = default;
};

/// How many moves two lines have in common before they part.
int commonLength(const Moves& one, const Moves& other);

/// A game: its opening, every line that was tried from there, and a cursor on the one on show.
///
/// The lines make a tree, in which each stands for a leaf. Undo, redo and playback all just move
/// the cursor. There is always a line of the player's own, which may be empty.
class History {
public:
    /// The puzzle must be valid, and the moves legal. Hidden colours that its counts force are
    /// filled in.
    explicit History(Puzzle puzzle, Moves ownMoves = {});
    /// `own` and `shown` are indices, as ownIndex() and shownIndex() give them.
    History(Puzzle puzzle, std::vector<Line> lines, int own, int shown);

    const Puzzle& puzzle() const { return m_puzzle; }
    const std::vector<Line>& lines() const { return m_lines; }
    int lineCount() const { return static_cast<int>(m_lines.size()); }
    int shownIndex() const { return m_shown; }
    /// Of the player's own lines, the one that was last on show.
    int ownIndex() const { return m_own; }
    const Moves& ownMoves() const { return m_lines[m_own].moves; }

    /// These are about the line on show.
    const Moves& line() const { return m_lines[m_shown].moves; }
    std::optional<int> solvedFrom() const { return m_lines[m_shown].solvedFrom; }
    bool isGuessed() const { return m_lines[m_shown].isGuessed; }
    int length() const { return static_cast<int>(line().size()); }
    int cursor() const { return m_cursor; }
    const Position& position() const { return positionAfter(m_cursor); }
    const Position& positionAfter(int moves) const { return m_positions[moves]; }

    /// Plays at the cursor: along a line that the move continues, or else as a new one.
    std::optional<Problem> play(const Move& move);
    /// Clamped to the line.
    void seek(int cursor);
    /// Shows a solution that is legal after `from` moves of the line, in place of any earlier one
    /// from there. The cursor goes no further than its start.
    void addSolution(int from, const Moves& moves);
    /// Shows legal moves from the opening as a line of the player's, at its start.
    void addOwn(const Moves& moves);
    void markGuessed();

    /// The cursor goes no further than where that line parts from the one on show.
    void show(int index);
    /// Makes the line on show the first, and the player's own.
    void promote();
    /// Deletes the line on show. The moves that it shares with others stay in those.
    void remove();

    bool operator==(const History&) const = default;

private:
    bool isSound() const;
    Moves firstMoves(int count) const { return {line().begin(), line().begin() + count}; }
    std::optional<int> lineContinuedBy(const Move& move) const;
    void own(const Moves& moves);
    void erase(int index);
    /// Brings the positions and the cursor from the line that was on show to the present one.
    void follow(const Moves& before);

    Puzzle m_puzzle;
    std::vector<Line> m_lines;
    int m_own = 0;
    int m_shown = 0;
    std::vector<Position> m_positions; ///< One more than the line has moves.
    int m_cursor = 0;
};

/// The same game from another opening: the player's lines, and up to `moves` of the one on show,
/// as far as they are legal there and carry what they did.
History replayedFrom(const Position& opening, const History& history, int moves);

} // namespace marblewise::puzzle

#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::puzzle {

/// A solution laid over a game: it leaves the player's own moves after `from` of them.
struct Path {
    int from = 0;
    Moves moves;

    bool operator==(const Path&) const = default;
};

/// A game: its opening, the player's moves, perhaps a path over them, and a cursor.
///
/// The cursor runs along the *line*: the path and the moves that lead to it if there is one, or
/// else the player's own moves. Undo, redo and playback all just move the cursor.
class History {
public:
    /// The puzzle must be valid, and the moves legal. Hidden colours that its counts force are
    /// filled in.
    explicit History(Puzzle puzzle, Moves ownMoves = {});

    const Puzzle& puzzle() const { return m_puzzle; }
    const Moves& ownMoves() const { return m_ownMoves; }
    const std::optional<Path>& path() const { return m_path; }
    const Moves& line() const { return m_line; }
    int length() const { return static_cast<int>(m_line.size()); }
    int cursor() const { return m_cursor; }

    const Position& position() const { return positionAfter(m_cursor); }
    const Position& positionAfter(int moves) const { return m_positions[moves]; }

    /// Plays at the cursor. The rest of the line stays if the move leads where the line does.
    std::optional<Problem> play(const Move& move);

    /// Clamped to the line.
    void seek(int cursor);

    /// The path must be legal after `path.from` moves of the line. The cursor goes no further
    /// than its start.
    void lay(Path path);

    /// Whether the player has made moves that are not on the line.
    bool coversOwnMoves() const { return movesSharedWithLine() < std::ssize(m_ownMoves); }

    /// Goes back to the player's own moves, where the line left them.
    void dropPath();

    bool operator==(const History&) const = default;

private:
    bool isSound() const;
    void ownLineUpTo(int moves);
    int movesSharedWithLine() const;
    void setLine(Moves line);

    Puzzle m_puzzle;
    Moves m_ownMoves;
    std::optional<Path> m_path;
    Moves m_line;
    std::vector<Position> m_positions; ///< One more than the line has moves.
    int m_cursor = 0;
};

/// The same game from another opening, for up to `moves` of its line: as far as they are legal
/// there and carry what they did.
History replayedFrom(const Position& opening, const History& history, int moves);

} // namespace marblewise::puzzle

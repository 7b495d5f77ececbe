#include "puzzle/history.h"

#include "base/overloaded.h"
#include "puzzle/scene.h"

#include <algorithm>
#include <cassert>

namespace marblewise::puzzle {
namespace {

int commonLength(const Moves& one, const Moves& other) {
    return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

} // namespace

History::History(Puzzle puzzle, Moves ownMoves)
    : m_puzzle{std::move(puzzle)}, m_ownMoves{std::move(ownMoves)},
      m_positions{startOf(m_puzzle.opening)} {
    // A Zuma row keeps its groups, so that they can be seen to vanish.
    std::visit(
        Overloaded{[](zuma::Position&) {}, [](sort::Position& level) { level = startOf(level); }},
        m_puzzle.opening);
    setLine(m_ownMoves);
}

std::optional<Problem> History::play(const Move& move) {
    if (auto problem = whyIllegal(position(), move)) {
        return problem;
    }
    Moves line = m_line;
    if (m_cursor < length() && isEquivalent(after(position(), move), positionAfter(m_cursor + 1))) {
        line[m_cursor] = move;
    } else {
        line.erase(line.begin() + m_cursor, line.end());
        line.push_back(move);
        m_path.reset();
    }
    setLine(std::move(line));
    ++m_cursor;
    if (m_path) {
        m_path->moves.assign(m_line.begin() + m_path->from, m_line.end());
        ownLineUpTo(std::max(m_cursor, m_path->from));
    } else {
        m_ownMoves = m_line;
    }
    assert(isSound());
    return std::nullopt;
}

void History::seek(int cursor) {
    m_cursor = std::clamp(cursor, 0, length());
}

void History::lay(Path path) {
    ownLineUpTo(path.from);
    Moves line{m_line.begin(), m_line.begin() + path.from};
    line.insert(line.end(), path.moves.begin(), path.moves.end());
    m_cursor = std::min(m_cursor, path.from);
    m_path = std::move(path);
    setLine(std::move(line));
    assert(isSound());
}

void History::dropPath() {
    m_cursor = std::min(m_cursor, movesSharedWithLine());
    m_path.reset();
    setLine(m_ownMoves);
    assert(isSound());
}

bool History::isSound() const {
    const bool lineIsWhole =
        m_path ? movesSharedWithLine() >= m_path->from &&
                     std::ranges::equal(std::span{m_line}.subspan(m_path->from), m_path->moves)
               : m_line == m_ownMoves;
    return lineIsWhole && m_positions.size() == m_line.size() + 1 && m_cursor >= 0 &&
           m_cursor <= length();
}

void History::ownLineUpTo(int moves) {
    if (movesSharedWithLine() < moves) {
        m_ownMoves.assign(m_line.begin(), m_line.begin() + moves);
    }
}

int History::movesSharedWithLine() const {
    return commonLength(m_ownMoves, m_line);
}

void History::setLine(Moves line) {
    const int kept = commonLength(line, m_line);
    m_line = std::move(line);
    m_positions.erase(m_positions.begin() + kept + 1, m_positions.end());
    for (int index = kept; index < length(); ++index) {
        assert(!whyIllegal(m_positions.back(), m_line[index]));
        m_positions.push_back(after(m_positions.back(), m_line[index]));
    }
}

History replayedFrom(const Position& opening, const History& history, int moves) {
    History replayed{{opening, history.puzzle().looks}};
    for (int at = 0; at < moves; ++at) {
        const Move& move = history.line()[at];
        if (whyIllegal(replayed.position(), move) ||
            routeOf(replayed.position(), move).count !=
                routeOf(history.positionAfter(at), move).count) {
            break;
        }
        replayed.play(move);
    }
    return replayed;
}

} // namespace marblewise::puzzle

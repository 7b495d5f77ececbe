#include "puzzle/history.h"

#include "base/overloaded.h"
#include "puzzle/scene.h"

#include <algorithm>
#include <cassert>

namespace marblewise::puzzle {
namespace {

bool startsWith(const Moves& whole, const Moves& start) {
    return commonLength(whole, start) == std::ssize(start);
}

/// Plays from the opening what the line did from `before`, for as long as that is the same.
void replayInto(History& history, Position before, const Line& line, int moves) {
    history.seek(0);
    for (const Move& move : std::span{line.moves}.first(moves)) {
        if (whyIllegal(history.position(), move) ||
            routeOf(history.position(), move).count != routeOf(before, move).count) {
            break;
        }
        history.play(move);
        before = after(before, move);
    }
    if (line.isGuessed && history.cursor() > 0) {
        history.markGuessed();
    }
}

} // namespace

int commonLength(const Moves& one, const Moves& other) {
    return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

History::History(Puzzle puzzle, Moves ownMoves)
    : History{std::move(puzzle), {{std::move(ownMoves)}}, 0, 0} {}

History::History(Puzzle puzzle, std::vector<Line> lines, int own, int shown)
    : m_puzzle{std::move(puzzle)}, m_lines{std::move(lines)}, m_own{own}, m_shown{shown},
      m_positions{startOf(m_puzzle.opening)} {
    // A Zuma row keeps its groups, so that they can be seen to vanish.
    std::visit(
        Overloaded{[](zuma::Position&) {}, [](sort::Position& level) { level = startOf(level); }},
        m_puzzle.opening);
    follow({});
}

std::optional<Problem> History::play(const Move& move) {
    if (auto problem = whyIllegal(position(), move)) {
        return problem;
    }
    const Moves before = line();
    Moves played = firstMoves(m_cursor);
    played.push_back(move);
    const std::optional<int> continued = lineContinuedBy(move);
    if (continued) {
        // The move is shown as it was made this time, in every line that has it.
        const Moves known = m_lines[*continued].moves;
        for (Line& each : m_lines) {
            if (commonLength(each.moves, known) > m_cursor) {
                each.moves[m_cursor] = move;
            }
        }
    }
    own(played);
    m_shown = continued == m_shown && solvedFrom() ? m_shown : m_own;
    follow(before);
    ++m_cursor;
    return std::nullopt;
}

// A solution that is not on show is left out, or a good move would give it away.
std::optional<int> History::lineContinuedBy(const Move& move) const {
    const Position reached = after(position(), move);
    const auto continues = [&](const Line& each) {
        return std::ssize(each.moves) > m_cursor && commonLength(each.moves, line()) >= m_cursor &&
               isEquivalent(reached, after(position(), each.moves[m_cursor]));
    };
    if (continues(m_lines[m_shown])) {
        return m_shown;
    }
    const auto found = std::ranges::find_if(
        m_lines, [&](const Line& each) { return each.isOwn() && continues(each); });
    return found == m_lines.end() ? std::nullopt
                                  : std::optional{static_cast<int>(found - m_lines.begin())};
}

// Finds, lengthens or adds the player's line that starts with these moves.
void History::own(const Moves& moves) {
    const auto holds = [&](const Line& each) {
        return each.isOwn() && (startsWith(each.moves, moves) || startsWith(moves, each.moves));
    };
    if (!holds(m_lines[m_own])) {
        m_own = static_cast<int>(std::ranges::find_if(m_lines, holds) - m_lines.begin());
    }
    if (m_own == lineCount()) {
        m_lines.push_back({.isGuessed = isGuessed() && commonLength(moves, line()) > 0});
    }
    if (moves.size() > ownMoves().size()) {
        m_lines[m_own].moves = moves;
    }
}

void History::seek(int cursor) {
    m_cursor = std::clamp(cursor, 0, length());
}

void History::addSolution(int from, const Moves& moves) {
    const Moves before = line();
    Line solution{firstMoves(from), from, from > 0 && isGuessed()};
    own(solution.moves);
    solution.moves.insert(solution.moves.end(), moves.begin(), moves.end());
    for (int index = lineCount() - 1; index >= 0; --index) {
        const Line& each = m_lines[index];
        const bool isFromThere =
            each.solvedFrom == from && commonLength(each.moves, solution.moves) >= from;
        const bool wasFollowed =
            !each.isOwn() && commonLength(each.moves, solution.moves) == std::ssize(each.moves) &&
            std::ssize(each.moves) <= from;
        if (isFromThere || wasFollowed) {
            erase(index);
        }
    }
    m_shown = lineCount();
    m_lines.push_back(std::move(solution));
    m_cursor = std::min(m_cursor, from);
    follow(before);
}

void History::addOwn(const Moves& moves) {
    const Moves before = line();
    own(moves);
    if (ownMoves() != moves) {
        m_own = lineCount();
        m_lines.push_back({moves});
    }
    m_shown = m_own;
    m_cursor = 0;
    follow(before);
}

void History::markGuessed() {
    m_lines[m_shown].isGuessed = m_lines[m_own].isGuessed = true;
}

void History::show(int index) {
    const Moves before = line();
    m_shown = index;
    m_own = solvedFrom() ? m_own : index;
    m_cursor = std::min(m_cursor, commonLength(before, line()));
    follow(before);
}

void History::promote() {
    Line promoted = m_lines[m_shown];
    promoted.solvedFrom.reset();
    // It takes the place of the player's lines that it only goes on from.
    std::erase_if(m_lines, [&](const Line& each) {
        return each.moves == promoted.moves ||
               (each.isOwn() && startsWith(promoted.moves, each.moves));
    });
    m_lines.insert(m_lines.begin(), std::move(promoted));
    m_own = m_shown = 0;
}

void History::remove() {
    const Moves before = line();
    const bool wasOwn = m_shown == m_own;
    erase(m_shown);
    if (wasOwn) {
        const auto nearness = [&](const Line& each) {
            return each.isOwn() ? commonLength(each.moves, before) : -1;
        };
        if (std::ranges::none_of(m_lines, &Line::isOwn)) {
            m_lines.insert(m_lines.begin(), Line{});
        }
        m_own = static_cast<int>(std::ranges::max_element(m_lines, {}, nearness) - m_lines.begin());
    }
    m_shown = m_own;
    m_cursor = std::min(m_cursor, commonLength(before, line()));
    follow(before);
}

void History::erase(int index) {
    m_lines.erase(m_lines.begin() + index);
    m_own -= m_own > index ? 1 : 0;
}

bool History::isSound() const {
    return m_lines.at(m_own).isOwn() && (m_shown == m_own || !m_lines.at(m_shown).isOwn()) &&
           solvedFrom() <= length() && m_cursor >= 0 && m_cursor <= length();
}

void History::follow(const Moves& before) {
    const int kept = commonLength(before, line());
    m_positions.erase(m_positions.begin() + kept + 1, m_positions.end());
    for (const Move& move : std::span{line()}.subspan(kept)) {
        assert(!whyIllegal(m_positions.back(), move));
        m_positions.push_back(after(m_positions.back(), move));
    }
    assert(isSound());
}

History replayedFrom(const Position& opening, const History& history, int moves) {
    History replayed{{opening, history.puzzle().looks}};
    for (const Line& line : history.lines()) {
        if (line.isOwn()) {
            replayInto(replayed, history.positionAfter(0), line,
                       static_cast<int>(line.moves.size()));
        }
    }
    replayInto(replayed, history.positionAfter(0), history.lines()[history.shownIndex()], moves);
    return replayed;
}

} // namespace marblewise::puzzle

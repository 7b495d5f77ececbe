#include "puzzle/history.h"

#include "puzzle/scene.h"
#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

int commonLength(const Moves& one, const Moves& other) {
    return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// The moves, held to what they carried before `known` gave more balls their colours.
Moves heldToTheirLoads(Moves moves, sort::Position before, sort::Position known) {
    for (Move& move : moves) {
        auto& own = std::get<sort::Move>(move);
        sort::Step step = play(before, own);
        if (whyIllegal(known, own) || play(known, own).count != step.count) {
            own.most = step.count;
        }
        before = std::move(step.after);
        known = play(known, own).after;
    }
    return moves;
}

} // namespace

History::History(Puzzle puzzle)
    : m_puzzle{std::move(puzzle)}, m_positions{startOf(m_puzzle.opening)} {
    if (gameOf(m_puzzle.opening) == Game::Sort) {
        m_puzzle.opening = m_positions.front();
    }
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
}

void History::dropPath() {
    m_cursor = std::min(m_cursor, movesSharedWithLine());
    m_path.reset();
    setLine(m_ownMoves);
}

std::optional<Problem> History::learn(int tube, Colour colour, const Look& lookIfNew) {
    const auto* level = std::get_if<sort::Position>(&position());
    if (level == nullptr || std::ranges::count(uncoveredTubes(*level), tube) == 0) {
        return Problem{Problem::Code::NothingToLearn, {tube + 1}};
    }
    const Sighting top{tube, level->tubes[tube].size() - 1, colour};
    return learn({&top, 1}, lookIfNew == Look{} ? Looks{} : Looks{{colour, lookIfNew}});
}

std::optional<Problem> History::learn(std::span<const Sighting> sightings,
                                      const Looks& looksIfNew) {
    const auto before = std::get<sort::Position>(m_puzzle.opening);
    sort::Position known = before;
    for (const auto [tube, slot, colour] : sightings) {
        known.tubes[tube].balls[slot] = colour;
        if (!colourFrom(symbolOf(colour)) || !hasCompletion(known)) {
            return Problem{Problem::Code::ColourRuledOut, {tube + 1, colour}};
        }
    }
    known = withForcedColours(std::move(known));
    const std::vector<Tally> seen = talliesOf(before);
    for (const auto& [colour, look] : looksIfNew) {
        if (std::ranges::count(seen, colour, &Tally::colour) == 0) {
            m_puzzle.looks[colour] = look;
        }
    }
    m_ownMoves = heldToTheirLoads(std::move(m_ownMoves), before, known);
    Moves line = heldToTheirLoads(std::exchange(m_line, {}), before, known);
    if (m_path) {
        m_path->moves.assign(line.begin() + m_path->from, line.end());
    }
    m_puzzle.opening = std::move(known);
    m_positions = {m_puzzle.opening};
    setLine(std::move(line));
    return std::nullopt;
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

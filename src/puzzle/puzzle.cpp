#include "puzzle/puzzle.h"

#include "puzzle/game_info.h"
#include "sort/hidden/reveal.h"
#include "sort/notation.h"
#include "zuma/notation.h"
#include "zuma/solver/solver.h"

#include <stdexcept>

namespace marblewise::puzzle {
namespace {

template <class Wide, class Narrow>
Result<Wide> widened(Result<Narrow> result) {
    if (!result) {
        return result.error();
    }
    return Wide{std::move(*result)};
}

template <class GameMove>
Outcome widened(const search::Outcome<GameMove>& outcome) {
    return {outcome.status,
            {outcome.moves.begin(), outcome.moves.end()},
            outcome.lowerBound,
            outcome.nodes,
            outcome.interruption};
}

/// A game's own parsers, solver and the like, which no argument's type would choose.
template <class GamePosition>
struct Rules;

template <>
struct Rules<zuma::Position> {
    static auto parsePosition(std::string_view text) { return zuma::parsePosition(text); }
    static constexpr auto parseMove = zuma::parseMove;
    static constexpr auto solve = zuma::solve;
};

template <>
struct Rules<sort::Position> {
    static constexpr auto parsePosition = sort::parsePosition;
    static constexpr auto parseMove = sort::parseMove;
    static constexpr auto solve = sort::solveOrReveal;
};

template <class Judge>
Replay replayWith(const Position& opening, std::span<const Move> moves, Judge whyRefused) {
    Replay result{startOf(opening)};
    std::visit(
        [&]<class Own>(Own& reached) {
            for (const Move& move : moves) {
                const auto* own = std::get_if<MoveOf<Own>>(&move);
                result.refusal = own != nullptr ? whyRefused(reached, *own)
                                                : Problem{Problem::Code::MoveOfAnotherGame};
                if (result.refusal) {
                    return;
                }
                advance(reached, *own);
                ++result.legalMoves;
            }
        },
        result.reached);
    return result;
}

} // namespace

Game gameOf(const Position& position) {
    return static_cast<Game>(position.index());
}

Result<Position> parsePosition(std::string_view text) {
    for (const GameInfo& info : kGames) {
        if (text.starts_with(info.id) && text.substr(info.id.size()).starts_with(':')) {
            return visitGame(info.game, [&]<class Own>(const Own&) {
                return widened<Position>(
                    Rules<Own>::parsePosition(text.substr(info.id.size() + 1)));
            });
        }
    }
    return Problem{Problem::Code::UnknownGame, {std::string{text}}};
}

Result<Move> parseMove(Game game, std::string_view text) {
    return visitGame(
        game, [&]<class Own>(const Own&) { return widened<Move>(Rules<Own>::parseMove(text)); });
}

std::string notationOf(const Position& position) {
    return std::visit([](const auto& own) { return notationOf(own); }, position);
}

std::string notationOf(const Move& move) {
    return std::visit([](const auto& own) { return notationOf(own); }, move);
}

std::optional<Problem> whyInvalid(const Position& opening) {
    return std::visit([](const auto& own) { return whyInvalid(own); }, opening);
}

std::vector<Problem> warningsAbout(const Position& opening) {
    return std::visit([](const auto& own) { return warningsAbout(own); }, opening);
}

Position startOf(const Position& opening) {
    return std::visit([](const auto& own) { return Position{startOf(own)}; }, opening);
}

std::optional<Problem> whyIllegal(const Position& position, const Move& move) {
    if (position.index() != move.index()) {
        return Problem{Problem::Code::MoveOfAnotherGame};
    }
    return visitMove(position, move,
                     [](const auto& own, auto ownMove) { return whyIllegal(own, ownMove); });
}

Position after(const Position& position, const Move& move) {
    return visitMove(position, move, [](const auto& own, auto ownMove) {
        return Position{play(own, ownMove).after};
    });
}

bool isWon(const Position& position) {
    return std::visit([](const auto& own) { return isWon(own); }, position);
}

bool hasMoves(const Position& position) {
    return std::visit([](const auto& own) { return hasMoves(own); }, position);
}

bool isEquivalent(const Position& one, const Position& other) {
    return one.index() == other.index() &&
           std::visit(
               [&]<class Own>(const Own& own) { return isEquivalent(own, std::get<Own>(other)); },
               one);
}

Replay replay(const Position& opening, std::span<const Move> moves) {
    return replayWith(opening, moves,
                      [](const auto& own, auto move) { return whyIllegal(own, move); });
}

Replay replayByTheRule(const Position& opening, std::span<const Move> moves) {
    return replayWith(opening, moves,
                      [](const auto& own, auto move) { return whyAgainstTheRule(own, move); });
}

void verify(const Position& position, const Outcome& outcome) {
    if (outcome.moves.empty() && !outcome.hasSolution()) {
        return;
    }
    const Replay replay = replayByTheRule(position, outcome.moves);
    if (replay.refusal || (outcome.hasSolution() && !isWon(replay.reached))) {
        throw std::logic_error{"the solver's moves failed their replay"};
    }
}

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& progress) {
    const auto verified = [&](const auto& found) {
        Outcome outcome = widened(found);
        verify(position, outcome);
        return outcome;
    };
    return std::visit(
        [&]<class Own>(const Own& own) {
            search::Progress<MoveOf<Own>> ownProgress;
            if (progress) {
                ownProgress = [&](const auto& soFar) { progress(verified(soFar)); };
            }
            return verified(Rules<Own>::solve(own, limits, stop, ownProgress));
        },
        position);
}

} // namespace marblewise::puzzle

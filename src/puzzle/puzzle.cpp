#include "puzzle/puzzle.h"

#include "sort/hidden/reveal.h"
#include "sort/notation.h"
#include "zuma/notation.h"
#include "zuma/solver/solver.h"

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

std::optional<Problem> whyAgainstTheRule(const Position& position, const Move& move) {
    const auto* level = std::get_if<sort::Position>(&position);
    const auto* own = std::get_if<sort::Move>(&move);
    return level != nullptr && own != nullptr ? whyAgainstTheRule(*level, *own)
                                              : whyIllegal(position, move);
}

template <class Judge>
Replay replayWith(const Position& opening, std::span<const Move> moves, Judge whyRefused) {
    Replay result{startOf(opening)};
    for (const Move& move : moves) {
        result.refusal = whyRefused(result.reached, move);
        if (result.refusal) {
            break;
        }
        result.reached = after(result.reached, move);
        ++result.legalMoves;
    }
    return result;
}

} // namespace

Game gameOf(const Position& position) {
    return static_cast<Game>(position.index());
}

Result<Position> parsePosition(std::string_view text) {
    if (text.starts_with(zuma::kPrefix)) {
        return widened<Position>(zuma::parsePosition(text.substr(zuma::kPrefix.size())));
    }
    if (text.starts_with(sort::kPrefix)) {
        return widened<Position>(sort::parsePosition(text.substr(sort::kPrefix.size())));
    }
    return Problem{Problem::Code::UnknownGame, {std::string{text}}};
}

Result<Move> parseMove(Game game, std::string_view text) {
    return game == Game::Zuma ? widened<Move>(zuma::parseMove(text))
                              : widened<Move>(sort::parseMove(text));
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
    return replayWith(opening, moves, whyIllegal);
}

Replay replayByTheRule(const Position& opening, std::span<const Move> moves) {
    return replayWith(opening, moves, whyAgainstTheRule);
}

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& progress) {
    return std::visit(
        [&]<class Own>(const Own& own) {
            search::Progress<MoveOf<Own>> ownProgress;
            if (progress) {
                ownProgress = [&](const auto& soFar) { progress(widened(soFar)); };
            }
            if constexpr (std::is_same_v<Own, sort::Position>) {
                return widened(solveOrReveal(own, limits, stop, ownProgress));
            } else {
                return widened(solve(own, limits, stop, ownProgress));
            }
        },
        position);
}

} // namespace marblewise::puzzle

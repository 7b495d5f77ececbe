#pragma once

#include "base/result.h"
#include "puzzle/looks.h"
#include "search/outcome.h"
#include "sort/rules.h"
#include "zuma/rules.h"

#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>

/// One face over the games: each function here hands on to its namesake in a game's folder.
namespace marblewise::puzzle {

/// In the order of the alternatives of Position and Move.
enum class Game { Zuma, Sort };

using Position = std::variant<zuma::Position, sort::Position>;
using Move = std::variant<zuma::Move, sort::Move>;
using Moves = std::vector<Move>;
using Outcome = search::Outcome<Move>;
inline constexpr std::size_t kGameCount = std::variant_size_v<Position>;

/// Calls `act` with an empty position of the game, so that overloads choose by its type.
template <std::size_t Index = 0, class Act>
auto visitGame(Game game, Act act) {
    if constexpr (Index + 1 < kGameCount) {
        if (game != static_cast<Game>(Index)) {
            return visitGame<Index + 1>(game, act);
        }
    }
    return act(std::variant_alternative_t<Index, Position>{});
}

/// The type of move that goes with a game's type of position.
template <class GamePosition, std::size_t Index = 0>
auto moveTypeOf() {
    if constexpr (std::is_same_v<GamePosition, std::variant_alternative_t<Index, Position>>) {
        return std::variant_alternative_t<Index, Move>{};
    } else {
        return moveTypeOf<GamePosition, Index + 1>();
    }
}

template <class GamePosition>
using MoveOf = decltype(moveTypeOf<GamePosition>());

/// Calls `act` with the position and the move in their game's own types. Both are of one game.
template <class Act>
auto visitMove(const Position& position, const Move& move, Act act) {
    return std::visit(
        [&]<class Own>(const Own& own) { return act(own, std::get<MoveOf<Own>>(move)); }, position);
}

struct Puzzle {
    Position opening; ///< As given: a Zuma row may still hold groups.
    Looks looks;

    bool operator==(const Puzzle&) const = default;
};

Game gameOf(const Position& position);

/// Reads the notation, such as "zuma:RRBB/RB", and refuses what is no valid puzzle.
Result<Position> parsePosition(std::string_view text);
Result<Move> parseMove(Game game, std::string_view text);
std::string notationOf(const Position& position);
std::string notationOf(const Move& move);

std::optional<Problem> whyInvalid(const Position& opening);
std::vector<Problem> warningsAbout(const Position& opening);

/// The position before move 1.
Position startOf(const Position& opening);
std::optional<Problem> whyIllegal(const Position& position, const Move& move);
/// The move must be legal.
Position after(const Position& position, const Move& move);
bool isWon(const Position& position);
bool hasMoves(const Position& position);
/// Whether the same moves lead on from both, and to the same ends.
bool isEquivalent(const Position& one, const Position& other);

/// How far a list of moves gets from startOf(opening).
struct Replay {
    Position reached;
    int legalMoves = 0;
    std::optional<Problem> refusal; ///< Why the move after those is illegal.
};
Replay replay(const Position& opening, std::span<const Move> moves);
/// For moves from outside, of which none may carry less than the rule says: a win with such a move
/// could be shorter than the shortest. Only a game's own history has those, from hidden balls.
Replay replayByTheRule(const Position& opening, std::span<const Move> moves);

/// Throws std::logic_error unless the outcome's moves are legal, and win if they claim to.
void verify(const Position& position, const Outcome& outcome);

/// Every outcome is verified, also those so far.
Outcome solve(const Position& position, const search::Limits& limits = {},
              const std::stop_token& stop = {}, const search::Progress<Move>& progress = {});

} // namespace marblewise::puzzle

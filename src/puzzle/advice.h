#pragma once

#include "puzzle/history.h"

#include <functional>
#include <map>
#include <mutex>

namespace marblewise::puzzle {

/// What a move does to the shortest way out.
struct Rating {
    enum class Grade { Unknown, Best, Costly, Losing, AlreadyLost };

    Grade grade = Grade::Unknown;
    int extraMoves = 0; ///< For a costly move: exact if `exact`, and else at least this many.
    bool exact = false;

    bool operator==(const Rating&) const = default;
};

/// From what is known of the positions before and after a move. Claims only what those prove.
Rating rate(const Outcome& before, const Outcome& after);

struct Judgement {
    Rating rating;
    std::optional<Move> best; ///< The best move that is known in its place.
};

/// What Solve knows of the position after `from` moves of a game's line.
struct Finding {
    int from = 0;
    Outcome here;
    std::optional<Outcome> fromStart; ///< Sought afterwards, if `from` is not 0.

    /// Whether the start has a solution, and here there is none or only a longer game.
    bool isBetterFromStart() const {
        return fromStart && fromStart->hasSolution() &&
               (here.hasSolution() ? fromStart->length() < from + here.length()
                                   : here.status == search::Status::Unsolvable);
    }
};

/// How a game stands at its cursor.
struct Standing {
    Outcome here;
    Outcome start;
    /// The move that lost the game, counted from 1, if that is proved.
    std::optional<int> losingMove;
    /// For a lost game: the latest position known to be winnable, as a number of moves.
    std::optional<int> lastWinnable;
};

/// Answers a coach's questions, each search within the same limits, and remembers what it proved.
/// Several threads may ask at once.
class Adviser {
public:
    explicit Adviser(search::Limits limits) : m_limits{limits} {}

    Outcome outcomeOf(const Position& position, const std::stop_token& stop = {});
    Rating rate(const Position& position, const Move& move, const std::stop_token& stop = {});
    /// Tells of each move of the line in turn, from the one at `first`.
    void rateLine(const History& history, int first, const std::stop_token& stop,
                  const std::function<void(const Judgement&)>& tell);
    /// Takes over what a longer search has proved.
    void remember(const Position& position, const Outcome& outcome);
    Standing standingOf(const History& history, const std::stop_token& stop = {});

private:
    search::Limits m_limits;
    std::mutex m_mutex;
    std::map<std::string, Outcome> m_known; ///< By notation.
};

} // namespace marblewise::puzzle

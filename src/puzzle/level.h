#pragma once

#include "puzzle/history.h"
#include "puzzle/series.h"

#include <set>

namespace marblewise::puzzle {

/// A level of a series, as it was made.
struct SeriesLevel {
    Series series = Series::Endless;
    int number = 1;
    int par = 1;
    Position dealt; ///< Of a mystery, with no ball hidden.

    /// Whether a game from this opening is a game of this level.
    bool opensAs(const Position& opening) const;

    bool operator==(const SeriesLevel&) const = default;
};

/// Why a puzzle may not be the one that its text or picture means.
struct Doubts {
    std::vector<Problem> reasons;
    int line = 0;       ///< Of the text that the first is about, or 0.
    std::string source; ///< The start of that line.

    /// Drops what a change of the opening answers: a tube's new marks or size, a rule, a hand.
    void answerBy(const Position& before, const Position& after);

    bool operator==(const Doubts&) const = default;
};

/// What belongs to a game besides its opening and its moves.
struct Context {
    /// It stays when the opening is changed, so that changing that back gives the level again.
    std::optional<SeriesLevel> series;
    std::vector<int> rows;  ///< The tubes in each row. Empty leaves it to the board.
    bool isOnPhone = false; ///< The player copies each move into another program.
    bool isInPlay = false;  ///< It is being played as a level, and not analysed.
    bool isHelped = false;  ///< A hint or a solution has been shown, so a win earns no stars.
    Doubts doubts;
    /// The balls of the opening that were hidden before something was learnt. After a restart,
    /// the phone hides them again.
    std::set<sort::Place> hiddenAtFirst;

    bool operator==(const Context&) const = default;
};

/// All of one game: what is undone, put aside, autosaved and saved.
struct Level {
    Level(History played, Context around = {})
        : history{std::move(played)}, context{std::move(around)} {}

    /// Null unless the game is one of that level.
    const SeriesLevel* seriesLevel() const;

    /// The opening with no ball hidden, if it is a mystery's under any rule and with any further
    /// tubes.
    std::optional<sort::Position> mysteryAnswer() const;

    bool operator==(const Level&) const = default;

    History history;
    Context context;
};

} // namespace marblewise::puzzle

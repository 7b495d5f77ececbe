#pragma once

#include "art/pace.h"
#include "art/tones.h"
#include "puzzle/scene.h"

#include <QList>
#include <QString>

#include <array>
#include <memory>

namespace marblewise::picture {

struct Lesson;

/// What an export shows: a puzzle, and moves from its opening.
struct ExportContent {
    puzzle::Puzzle puzzle;
    puzzle::Outcome outcome; ///< Its moves start from the puzzle's opening.
    bool ownMoves = false;   ///< The moves are the player's; the status is then ignored.
    /// This many of the moves were the player's. The outcome's status and lower bound speak of
    /// the position after them.
    int playedFirst = 0;
    int shownMoves = 0;     ///< A position shows, and a page opens at, this many of the moves.
    bool hasLabels = false; ///< Each move's heading says what is special about it.
    std::shared_ptr<const Lesson> lesson; ///< See study/lesson.h.
    puzzle::Moves movesBeside;            ///< The player's line, for Kind::SideBySide.

    /// Those to draw by.
    puzzle::Looks looks() const {
        return withBareSymbols(puzzle.looks, ballsOn(puzzle::sceneOf(puzzle.opening)));
    }
};

enum class Kind {
    Sheet,
    Slides,
    MoveList,
    Animation,
    Position,
    Page,
    Chart,
    Tree,
    Arcs,
    Worksheet,
    SideBySide
};
enum class Format { Png, Svg, Pdf, Gif, Webp, Html };
enum class Paper { A4, Letter };
enum class WorksheetPart { Both, Exercises, Key };

inline constexpr double kLeastScale = 0.5;
inline constexpr double kMostScale = 4;
inline constexpr std::array kPuzzlesPerPage{2, 4, 6, 8};

inline constexpr std::chrono::milliseconds kQuickestPace{400};
inline constexpr std::chrono::milliseconds kSlowestPace{5000};

struct Options {
    QString title;       ///< The user's text. If empty, the game's name.
    int tubesPerRow = 0; ///< 0 for as many as phone games have.
    QList<int> tubeRows; ///< The tubes in each row, if those were seen. They go before the above.
    Kind kind = Kind::Sheet;
    Format format = Format::Png;
    art::Ground ground = art::Ground::Light;
    Paper paper = Paper::A4; ///< For a sheet as PDF.
    double scale = 1;        ///< Times the kind's natural size.
    std::chrono::milliseconds pace =
        art::pace::kMove; ///< A move of an animation, without its waves.
    int perPage = 4;      ///< A worksheet's puzzles: one of kPuzzlesPerPage.
    WorksheetPart part = WorksheetPart::Both;
    std::optional<int> treeStep; ///< The tree after so many visits, and not at the search's end.
    std::optional<int> page;     ///< Of several, from 0: the one that is previewed or copied.
};

} // namespace marblewise::picture

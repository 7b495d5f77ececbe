#pragma once

#include "picture/export_content.h"
#include "study/comparison.h"
#include "study/exercises.h"
#include "study/move_map.h"
#include "study/search_tree.h"

#include <QStringList>

namespace marblewise::picture {

/// What follows the solution on a sheet or slides: some sentences, and perhaps another line of
/// moves.
struct Appendix {
    QString heading;
    QStringList paragraphs;
    puzzle::Moves moves;
};

/// What a picture shows beyond a puzzle and its moves. Each kind reads only its own part.
struct Lesson {
    study::Comparison comparison;
    std::vector<study::SearchTree> trees; ///< One, or two to step side by side.
    std::vector<study::Exercise> exercises;
    std::vector<study::RatedMove> moveMap;
    std::vector<Appendix> appendices;
};

/// What the user has asked for. The methods must be those of the puzzle's game.
struct LessonPlan {
    std::optional<study::Method> tree; ///< The sound A* if none is named.
    std::optional<study::Method> line;
    bool withMoveMap = false;
    std::optional<study::Method> beside; ///< A second tree.
    bool withChart = false;              ///< On slides.
    bool withTree = false;               ///< On slides.
};

/// Does the searches that this kind of picture needs beyond the content's own outcome, each within
/// the limits, and adds them. A puzzle with no solution gets its reason and best line.
ExportContent withLesson(ExportContent content, Kind kind, const LessonPlan& plan,
                         const search::Limits& limits, const std::stop_token& stop = {});

/// There must be an exercise.
ExportContent worksheetContentOf(std::vector<study::Exercise> exercises);

/// An empty one if the content has none.
const Lesson& lessonOf(const ExportContent& content);

/// The appendix's moves, to be drawn like any others.
ExportContent contentOf(const Appendix& appendix, const ExportContent& whole);

/// Why this kind of picture cannot be drawn of this puzzle at all.
std::optional<QString> whyNotDrawn(const puzzle::Position& opening, Kind kind,
                                   const LessonPlan& plan = {});
/// That, or that the content lacks the part of the lesson which the kind shows.
std::optional<QString> whyLessonIsLacking(const ExportContent& content, Kind kind);

} // namespace marblewise::picture

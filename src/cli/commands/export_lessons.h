#pragma once

#include "cli/arguments.h"
#include "picture/study/lesson.h"

namespace marblewise::cli {

/// What `export` has for the classroom. These throw UsageError.
QList<Option> lessonOptions();

/// Also refuses an option that does not go with the kind of picture.
void readLessonOptions(picture::Options& options, const QCommandLineParser& arguments);

picture::LessonPlan lessonPlanFrom(const QCommandLineParser& arguments,
                                   const puzzle::Position& opening, picture::Kind kind);

/// The file for a worksheet's answers, if they are to have their own.
std::optional<QString> keyPathFrom(const QCommandLineParser& arguments);

/// The puzzles of the input, or generated ones. If there are none, or one is refused, the last is
/// an error.
std::vector<Entry> worksheetEntriesFrom(const QCommandLineParser& arguments, Console& console);

} // namespace marblewise::cli

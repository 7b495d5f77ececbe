#pragma once

#include "picture/sheet/shapes.h"
#include "picture/study/lesson.h"

namespace marblewise::picture {

/// The methods' answers and states, and A*'s estimate beside the true distance.
Document chartOf(const ExportContent& content, const Options& options);

/// A search from left to right, a column for each move.
Document searchTreeOf(const ExportContent& content, const Options& options);

/// A Zuma game as one row, with an arc over each group that vanishes.
Document arcDiagramOf(const ExportContent& content, const Options& options);

/// The exercises with room to write, and their key on pages of its own.
Document worksheetOf(const ExportContent& content, const Options& options);

/// What each first move does to the shortest solution. It keeps to about that width.
Board moveMapOf(const ExportContent& content, const Options& options, double width);
QString moveMapHeading();

Board paragraphsOf(const Appendix& appendix, double width, int fontPixels);

/// What the search does at a step of its tree, in a sentence.
QString describeStep(const study::Run& run, int step);

} // namespace marblewise::picture

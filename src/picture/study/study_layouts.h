#pragma once

#include "picture/sheet/shapes.h"
#include "picture/study/lesson.h"

namespace marblewise::picture {

/// The textbook methods' answers and states, and each A*'s estimate beside the true distance.
Document chartOf(const ExportContent& content, const Options& options);
/// The same as boards with their headings, for slides.
std::vector<StepView> chartViewsOf(const study::Comparison& comparison);

struct DrawnTrees {
    Block block;
    std::vector<NodeBox> nodes;
};

/// The lesson's searches after that step, side by side, each folded to fit its part of the room.
DrawnTrees treesIn(QRectF room, const ExportContent& content, int step);

/// A Zuma game as one row, with an arc over each group that vanishes.
Document arcDiagramOf(const ExportContent& content, const Options& options);

/// The exercises with room to write, and their key on pages of its own; or one of the two.
Document worksheetOf(const ExportContent& content, const Options& options);

/// What each first move does to the shortest solution. It keeps to about that width.
Board moveMapOf(const ExportContent& content, const Options& options, double width);
QString moveMapHeading();

Board paragraphsOf(const Appendix& appendix, double width, int fontPixels);

} // namespace marblewise::picture

#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// The caption, then the game's own blocks. The moves must be legal.
Sheet layOut(const ExportContent& content, const Options& options);

/// For a phone's screen: the caption, the opening, and a short line for each move.
Document moveListOf(const ExportContent& content, const Options& options);

/// The question, a slide for each step or wave, and the verdict. All balls are of one size.
Document slidesOf(const ExportContent& content, const Options& options);

/// One slide with the lesson's search trees.
Document treeSlideOf(const ExportContent& content, const Options& options);

/// A row for each move, with the player's line to the left and the content's to the right. With a
/// page among the options, only that row.
Sheet sideBySideOf(const ExportContent& content, const Options& options);

/// The opening without its writing or a hand, in the middle of that size.
Block thumbnailOf(const puzzle::Puzzle& puzzle, QSizeF size);

/// The opening as it stands, in the middle of that size.
Block openingIn(const puzzle::Puzzle& puzzle, QSizeF size);

/// The pages of any kind but the animation. The moves must be legal.
Document documentOf(const ExportContent& content, const Options& options);

} // namespace marblewise::picture

#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

struct Verdict {
    QString text;
    Tone tone;
};

/// The user's title, or else the game's name.
QString titleOf(const ExportContent& content, const Options& options);

/// What is proved of the moves, or how the player's own went.
Verdict verdictOf(const ExportContent& content);

/// The title, the verdict if it has any text, and the position's move rule and notation.
Block captionOf(const QString& title, const Verdict& verdict, const puzzle::Position& position,
                double width, Format format);

/// The same, for the whole export.
Block captionOf(const ExportContent& content, const Options& options, double width);

} // namespace marblewise::picture

#pragma once

#include "picture/export_content.h"

#include <optional>
#include <vector>

/// Which kinds of picture come in which formats.
namespace marblewise::picture {

/// The usual one first.
std::vector<Format> formatsOf(Kind kind);

/// In lower case and without the dot: "png".
QString endingOf(Format format);

std::optional<Format> formatFromEnding(const QString& path);

/// Whether it draws the content's moves. The others have searches of their own.
bool showsSolution(Kind kind);

/// Slides as PNG or SVG are a file each.
bool goesIntoFolder(const Options& options);

} // namespace marblewise::picture

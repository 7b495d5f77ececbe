#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// The caption, then the game's own blocks. The content's moves must be legal.
Sheet layOut(const ExportContent& content, const Options& options);

/// The pages of any kind but the animation. The content's moves must be legal.
Document documentOf(const ExportContent& content, const Options& options);

} // namespace marblewise::picture

#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// The caption, then the game's own blocks. The story's moves must be legal.
Sheet layOut(const Story& story, const Options& options);

/// The pages of any kind but the animation. The story's moves must be legal.
Document documentOf(const Story& story, const Options& options);

} // namespace marblewise::picture

#pragma once

#include "picture/sheet.h"
#include "picture/story.h"

namespace marblewise::picture {

/// The question, a slide for each step or wave, and the verdict. All balls are of one size.
Document slidesOf(const Story& story, const Options& options);

} // namespace marblewise::picture

#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// The question, a slide for each step or wave, and the verdict. All balls are of one size.
Document slidesOf(const ExportContent& content, const Options& options);

} // namespace marblewise::picture

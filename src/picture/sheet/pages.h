#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// The blocks one under the other, on a page of their own size.
Document onOnePage(Sheet sheet);

/// The same, on as many numbered pages as they need.
Document onPaper(Sheet sheet, Paper paper);

/// How much of a sheet that is so wide goes on a page.
double heightOnPaper(double blockWidth, Paper paper);

} // namespace marblewise::picture

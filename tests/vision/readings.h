#pragma once

#include "open/open.h"
#include "vision/painter.h"

namespace marblewise::testing {

inline constexpr std::string_view kPlain = "ball:4:ABCA,BCAB,CABC,-,-";

std::string encoded(const QImage& image, const char* format, int quality = -1);
sort::Position levelOf(std::string_view notation);
Skin skinOf(int seed);

/// Its notation, with the colours lettered in the order in which they appear.
QString shapeOf(sort::Position level);
QString shapeOf(const open::Opened& opened);

bool failsWith(const open::Opened& opened, Problem::Code code);

} // namespace marblewise::testing

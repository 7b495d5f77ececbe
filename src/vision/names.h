#pragma once

#include "vision/reader.h"

namespace marblewise::vision {

/// A symbol and a name for each colour, all different. There are at most kColourCount colours.
std::vector<std::pair<Colour, SeenColour>> named(std::span<const std::uint32_t> rgbs);

} // namespace marblewise::vision

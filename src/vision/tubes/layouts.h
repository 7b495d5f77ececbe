#pragma once

#include "vision/layout.h"
#include "vision/tubes/outlines.h"

namespace marblewise::vision {

/// The few likeliest, best first. Only their contents can tell which is right.
std::vector<Layout> findLayouts(const Edges& edges, const std::vector<Outline>& outlines);

} // namespace marblewise::vision

#pragma once

#include "vision/cells/contents.h"

namespace marblewise::vision {

/// Parts each colour that fills two tubes if its cells plainly have two faces, as when a skin
/// tells two oranges apart by their symbols.
void partTwins(std::vector<Group>& colours, const std::vector<Cell>& cells, int capacity);

} // namespace marblewise::vision

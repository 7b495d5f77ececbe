#pragma once

#include "vision/cells/contents.h"

/// How well a reading keeps to what all levels share.
namespace marblewise::vision {

std::size_t slotsIn(const Contents& contents);
int largestCapacity(const Contents& contents);
int hiddenCount(const Contents& contents);

/// How many cells a colour with this count has too many or too few.
int miscountOf(const Contents& contents, int count);
/// The fewest cells that would have to change for the counts to fill whole tubes.
int miscountOf(const Contents& contents);

/// Whether it has colours and filled tubes enough, and is not won.
bool mayBeLevel(const Contents& contents);

/// Whether each colour has a tube to itself and nothing is hidden, which leaves nothing to sort.
bool isGathered(const Contents& contents);

/// Up to 1.
float trustIn(const Contents& contents);

} // namespace marblewise::vision

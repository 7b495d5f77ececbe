#pragma once

#include "vision/cells/contents.h"
#include "vision/picture.h"

#include <stop_token>

namespace marblewise::vision {

/// Only for comparing: how much it explains, and how well.
float scoreOf(const Guess& guess);

/// The best reading of the picture as tubes with walls.
std::optional<Guess> guessTubes(const Picture& picture, std::optional<int> capacity,
                                const std::stop_token& stop);
/// The best reading of it as stacks without walls, if its score is higher than `toBeat`.
std::optional<Guess> guessPegs(const Picture& picture, float toBeat, std::optional<int> capacity,
                               const std::stop_token& stop);

} // namespace marblewise::vision

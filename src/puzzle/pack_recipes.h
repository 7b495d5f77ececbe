#pragma once

#include "puzzle/generator.h"

namespace marblewise::puzzle {

inline constexpr int kLevelsInPack = 24;

/// Makes a level of a game's pack afresh; `index` counts from 0. The packs that ship are in
/// resources/levels, and their names and lessons in storage/level_packs.cpp.
Result<Generated> generateLevel(Game game, int index, const std::stop_token& stop = {});

} // namespace marblewise::puzzle

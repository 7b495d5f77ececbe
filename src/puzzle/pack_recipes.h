#pragma once

#include "puzzle/generator.h"

namespace marblewise::puzzle {

inline constexpr int kLevelsInPack = 24;

enum class Pack { Zuma, Sort, Special };

struct PackInfo {
    Pack pack;
    Game game;
    std::string_view id; ///< Names its file, and starts the ids of its levels.
};

/// A game's first pack is its usual one.
inline constexpr auto kPacks = std::to_array<PackInfo>({
    {Pack::Zuma, Game::Zuma, "zuma"},
    {Pack::Sort, Game::Sort, "sort"},
    {Pack::Special, Game::Sort, "special"},
});

/// Makes a level of a pack afresh; `index` counts from 0. The packs that ship are in
/// resources/levels, and their names and lessons in storage/level_packs.cpp.
Result<Generated> generateLevel(Pack pack, int index, const std::stop_token& stop = {});

} // namespace marblewise::puzzle

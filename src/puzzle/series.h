#pragma once

#include "puzzle/generator.h"

namespace marblewise::puzzle {

/// Levels that are made when they are asked for, and are the same for everyone.
enum class Series {
    Endless, ///< Rises in difficulty.
    Daily,   ///< Its number is the Julian day.
    Mystery, ///< Ball Sort only. It is played with all but the top balls hidden.
};

/// In the names under which wins and games are stored.
inline constexpr std::array kSeriesIds{"endless", "daily", "mystery"};

/// Numbers count from 1.
Result<Generated> generateInSeries(Game game, Series series, int number,
                                   const std::stop_token& stop = {});

sort::Position concealed(sort::Position level);
/// Whether the two differ only in balls that `shown` hides.
bool conceals(const sort::Position& shown, const sort::Position& level);

} // namespace marblewise::puzzle

#pragma once

#include <chrono>

/// The rhythm of playback at normal speed, in the window and in exported animations.
namespace marblewise::art::pace {

inline constexpr std::chrono::milliseconds kTravel{360}; ///< Balls go to their new places.
inline constexpr std::chrono::milliseconds kFlight{480}; ///< A ball goes from tube to tube.
inline constexpr std::chrono::milliseconds kPour{900};
inline constexpr std::chrono::milliseconds kFlash{160}; ///< A group is marked, before it goes.
inline constexpr std::chrono::milliseconds kLift{
    400}; ///< A curtain rises or falls, or a cap goes on.
inline constexpr std::chrono::milliseconds kRest{420}; ///< Between two moves.
inline constexpr std::chrono::milliseconds kMove = kTravel + kRest;

} // namespace marblewise::art::pace

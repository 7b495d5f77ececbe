#pragma once

#include "picture/animation/animated_board.h"

#include <chrono>
#include <functional>

namespace marblewise::picture {

/// One frame of an animation, as plain data.
struct Shot {
    std::vector<Actor> actors; ///< By piece id. Those that are gone have no opacity.
    QString heading;           ///< "12 / 52: 3 → 7, blue ×2"
    std::chrono::milliseconds duration{};
    int move = 0; ///< From 1, or 0 before the first.
};

/// Takes a shot, and says whether to go on.
using Viewer = std::function<bool(const Shot&)>;

inline constexpr std::chrono::milliseconds kOpeningRest{1500};
inline constexpr std::chrono::milliseconds kClosingRest{2500};

/// Plays the story on the stage at the window's pace. False if the viewer gave up.
bool playFilm(const Story& story, const Stage& stage, const Viewer& viewer);

} // namespace marblewise::picture

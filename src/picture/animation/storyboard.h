#pragma once

#include "picture/animation/animated_board.h"

#include <chrono>
#include <functional>

namespace marblewise::picture {

/// One frame of an animation, as plain data.
struct Frame {
    std::vector<Sprite> sprites;     ///< By piece id. Those that are gone have no opacity.
    std::vector<MarksOnGlass> marks; ///< By tube.
    std::vector<Effect> effects;
    QString heading; ///< "12 / 52: 3 → 7, blue ×2"
    std::chrono::milliseconds duration{};
    int move = 0; ///< From 1, or 0 before the first.
};

/// Takes a frame, and says whether to go on.
using FrameSink = std::function<bool(const Frame&)>;

inline constexpr std::chrono::milliseconds kOpeningRest{1500};
inline constexpr std::chrono::milliseconds kClosingRest{2500};

/// Plays the moves on the board, each in the time `move`. Waves, flights and pours add to that.
/// False if the sink gave up.
bool playStoryboard(const ExportContent& content, const AnimatedBoard& board, const FrameSink& sink,
                    std::chrono::milliseconds move = pace::kMove);

} // namespace marblewise::picture

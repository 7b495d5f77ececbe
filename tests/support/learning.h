#pragma once

#include "puzzle/learning.h"

namespace marblewise::tests {

/// Teaches the game in place, or gives the reason why not.
inline std::optional<Problem> learn(puzzle::History& game, int tube, Colour colour,
                                    const puzzle::Look& look = {}) {
    auto learnt = learntFrom(game, tube, colour, look);
    if (!learnt) {
        return learnt.error();
    }
    game = std::move(*learnt);
    return std::nullopt;
}

} // namespace marblewise::tests

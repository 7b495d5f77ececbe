#pragma once

#include "puzzle/learning.h"

namespace marblewise::tests {

/// Teaches the game in place the colour of a tube's hidden ball in view, or gives the reason why
/// not.
inline std::optional<Problem> learn(puzzle::History& game, int tube, Colour colour,
                                    const puzzle::Look& look = {}) {
    const auto& now = std::get<sort::Position>(game.position());
    const sort::Place place{tube, now.tubes[tube].uncoveredSlot(now.rule).value()};
    auto learnt =
        withColours(game, {{originsAfter(game, game.cursor()).at(place), colour}},
                    look == puzzle::Look{} ? puzzle::Looks{} : puzzle::Looks{{colour, look}});
    if (!learnt) {
        return learnt.error();
    }
    game = std::move(*learnt);
    return std::nullopt;
}

} // namespace marblewise::tests

#include "app/play/move_highlight.h"

#include "app/art_for_qml.h"
#include "app/board/scene_model.h"
#include "words/verdicts.h"

namespace marblewise::app {

MoveHighlight MoveHighlight::of(const puzzle::Position& position, const puzzle::Move& move,
                                const puzzle::Looks& looks) {
    const puzzle::Route route = puzzle::routeOf(position, move);
    return {symbolText(route.colour),
            artOf(route.colour, looks),
            words::describe(position, move, looks),
            route.fromHolder,
            route.toHolder,
            route.toSlot};
}

} // namespace marblewise::app

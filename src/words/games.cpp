#include "words/games.h"

#include "puzzle/game_info.h"

namespace marblewise::words {

GameWords GameWords::of(puzzle::Game game) {
    return rowOf(
        game,
        std::to_array<GameWords>({
            {tr("Zuma"), tr("Zuma levels"), tr("New Zuma puzzle"), tr("Balls in the row"),
             tr("Balls in hand"), tr("How few moves can clear the row?"),
             tr("Once its groups have vanished")},
            {tr("Ball Sort"), tr("Ball Sort levels"), tr("New Ball Sort level"), tr("Capacity"),
             tr("Empty tubes"), tr("How few moves can sort the tubes?"), tr("As play begins")},
        }));
}

} // namespace marblewise::words

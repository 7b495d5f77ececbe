#include "app/zuma_game.h"

namespace marblewise::app {

ZumaGame::ZumaGame(Notice& notice)
    : Game{notice, {zuma::Position{ballsOf("WWRRBBWW"), ballsOf("WRBRW")}}} {
    adopt(m_editor);
}

bool ZumaGame::insert(int piece, int gap) {
    const auto colour = board()->colourOf(piece);
    return colour && play(zuma::Move{*colour, gap}, piece);
}

} // namespace marblewise::app

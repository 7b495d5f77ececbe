import QtQuick
import Marblewise

// A ball on its way from the palette, which is not on the board yet.
Ball {
    required property Game game
    required property Grip grip

    visible: grip.dragging && grip.piece < 0
    source: visible ? game.board.artOf(grip.symbol) : ""
    x: grip.pointer.x - size / 2
    y: grip.pointer.y - size / 2
    z: 5
    scale: 1.15
}

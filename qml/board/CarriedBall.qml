import QtQuick
import Marblewise

// A ball on its way from the palette, which is not on the board yet.
Ball {
    required property Game game
    required property BallDragArea dragArea

    visible: dragArea.dragging && dragArea.piece < 0
    art: visible ? game.board.artOf(dragArea.symbol) : ""
    x: dragArea.pointer.x - size / 2
    y: dragArea.pointer.y - size / 2
    z: 5
    scale: 1.15
}

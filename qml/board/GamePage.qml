import QtQuick
import Marblewise

// A game's part of the window. Its board takes the keyboard whenever it comes into view.
Item {
    required property Levels levels
    required property Preferences preferences
    required property Sounds sounds
    required property Board board
    required property string howToPlay
    required property string howToEdit

    anchors.fill: parent
    onVisibleChanged: {
        if (visible)
            board.forceActiveFocus()
    }
    Component.onCompleted: {
        if (visible)
            board.forceActiveFocus()
    }
}

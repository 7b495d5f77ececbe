pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Marblewise

ListView {
    id: list

    required property bool spoilers
    required property Game game
    readonly property int cursor: game.timeline.cursor

    objectName: "moveList"
    model: game.moves
    clip: true
    // Rows that are made ahead, in the background, upset Qt when the model is reset meanwhile.
    cacheBuffer: 0
    boundsBehavior: Flickable.StopAtBounds
    onCursorChanged: following.restart()
    onHeightChanged: following.restart()
    onCountChanged: following.restart()
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Moves")
    ScrollBar.vertical: ScrollBar {}

    // Keeps the last move and the next few in view, once the list has caught up with the game.
    Timer {
        id: following

        interval: 0
        onTriggered: {
            list.positionViewAtIndex(Math.min(list.count - 1, list.cursor + 3), ListView.Contain)
            list.positionViewAtIndex(Math.max(0, list.cursor - 1), ListView.Contain)
        }
    }

    delegate: MoveRow {
        width: list.width
        spoilers: list.spoilers
        timeline: list.game.timeline
    }
}

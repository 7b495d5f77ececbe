pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

ListView {
    id: list

    required property Game game
    readonly property int cursor: game.timeline.cursor

    objectName: "moveList"
    model: game.moves
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    onCursorChanged: following.restart()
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

    delegate: ItemDelegate {
        id: row

        required property int index
        required property string description
        required property string notation
        required property url art
        required property bool fromSolver

        objectName: `move ${index + 1}`
        width: list.width
        height: 34
        padding: 0
        horizontalPadding: Theme.gap
        focusPolicy: Qt.NoFocus
        hoverEnabled: true
        text: description
        highlighted: index === list.cursor - 1
        onClicked: list.game.timeline.seek(index + 1)

        background: Rectangle {
            radius: 8
            color: row.highlighted ? Theme.tint(Theme.accent, 0.2) : row.hovered ? Theme.raised : "transparent"
        }
        contentItem: RowLayout {
            spacing: Theme.gap

            Words {
                Layout.minimumWidth: 18
                horizontalAlignment: Text.AlignRight
                text: row.index + 1
                color: row.fromSolver ? Theme.accent : Theme.faint
                font.pixelSize: Theme.smallFont
            }
            Ball {
                size: 22
                source: row.art
            }
            Words {
                Layout.fillWidth: true
                text: row.description
                color: row.index < list.cursor || row.fromSolver ? Theme.text : Theme.faint
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
            Words {
                visible: list.width > 250
                text: row.notation
                color: Theme.faint
                font.pixelSize: Theme.smallFont
            }
        }
    }
}

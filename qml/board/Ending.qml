import QtQuick
import QtQuick.Layouts
import Marblewise

// Says that the game is won, or that no move is left.
Rectangle {
    id: ending

    required property Game game
    required property string wonText
    required property string stuckText
    readonly property bool won: game.timeline.won
    readonly property bool shown: (won || game.timeline.stuck) && !game.editor.active

    objectName: "ending"
    implicitWidth: content.implicitWidth + 2 * Theme.margin
    implicitHeight: 56
    radius: 16
    color: Theme.surface
    border.color: won ? Theme.good : Theme.caution
    visible: shown
    scale: shown ? 1 : 0.7

    Behavior on scale {
        NumberAnimation {
            duration: 3 * Theme.quick
            easing.type: Easing.OutBack
        }
    }

    RowLayout {
        id: content

        anchors.centerIn: parent
        spacing: Theme.gap

        Icon {
            name: ending.won ? "check" : "alert"
            color: ending.border.color
            size: 26
        }
        Words {
            text: ending.won ? ending.wonText : ending.stuckText
            font.pixelSize: Theme.titleFont
            font.weight: Font.DemiBold
            Layout.rightMargin: Theme.gap
        }
        PushButton {
            text: qsTr("Undo")
            visible: !ending.won && !ending.game.timeline.atStart
            onClicked: ending.game.timeline.stepBack()
        }
        PushButton {
            text: qsTr("Restart")
            visible: !ending.game.timeline.atStart
            onClicked: ending.game.timeline.seek(0)
        }
    }
}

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
    readonly property bool hasNextLevel: Workspace.levels.starsEarned > 0 && Workspace.levels.current + 1 < Workspace.levels.count
    readonly property bool shown: (won || game.timeline.stuck) && !game.editor.active

    objectName: "ending"
    implicitWidth: content.implicitWidth + 2 * Theme.margin
    implicitHeight: 56
    radius: 16
    color: Theme.surface
    border.color: won ? Theme.good : Theme.caution
    visible: shown
    scale: shown ? Math.min(1, (parent.width - Theme.gap) / width) : 0.7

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
            wrapMode: Text.NoWrap
        }
        Stars {
            visible: earned > 0
            earned: Workspace.levels.starsEarned
        }
        PushButton {
            objectName: "reviewButton"
            text: qsTr("Review")
            visible: !ending.game.timeline.hasPath && !ending.game.timeline.atStart && !ending.game.review.active
            onClicked: ending.game.review.begin()
        }
        PushButton {
            text: qsTr("Undo")
            visible: !ending.won && !ending.game.timeline.atStart
            onClicked: ending.game.timeline.stepBack()
        }
        PushButton {
            objectName: "onwardButton"
            text: ending.hasNextLevel ? qsTr("Next level") : qsTr("Restart")
            visible: !ending.game.timeline.atStart
            onClicked: ending.hasNextLevel ? Workspace.levels.play(Workspace.levels.current + 1)
                                           : ending.game.timeline.seek(0)
        }
    }
}

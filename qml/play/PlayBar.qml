import QtQuick
import QtQuick.Layouts
import Marblewise

// Below a level that is being played: a line of advice, and the few things that a player needs.
Item {
    id: bar

    required property Commands commands
    required property Preferences preferences
    required property string howToPlay
    readonly property Game game: commands.game

    implicitHeight: 84

    CoachNotes {
        id: notes

        anchors.horizontalCenter: parent.horizontalCenter
        y: (buttons.y - height) / 2
        flow: GridLayout.LeftToRight
        game: bar.game
        live: bar.preferences.liveVerdictInPlay
    }
    Note {
        width: bar.width
        height: buttons.y
        horizontalAlignment: Text.AlignHCenter
        visible: bar.game.timeline.length === 0 && !notes.visible
        text: bar.howToPlay
    }
    RowLayout {
        id: buttons

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        spacing: Theme.gap

        PushButton {
            objectName: "undoButton"
            implicitHeight: 42
            action: bar.commands.undo
        }
        PushButton {
            objectName: "restartButton"
            implicitHeight: 42
            action: bar.commands.restart
        }
        PushButton {
            objectName: "hintButton"
            implicitHeight: 42
            visible: bar.preferences.spoilers
            action: bar.commands.hint
        }
        PushButton {
            objectName: "solveButton"
            Layout.leftMargin: Theme.margin
            flat: true
            action: bar.commands.solve
        }
        PushButton {
            objectName: "analyseButton"
            flat: true
            action: bar.commands.analyse
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

Rectangle {
    id: panel

    required property Game game
    required property Commands commands
    required property GamePage page
    readonly property bool editing: game.editor.active

    color: Theme.surface

    Rectangle {
        width: 1
        height: parent.height
        color: Theme.line
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        spacing: 12

        PushButton {
            readonly property bool stops: panel.game.solver.slow

            objectName: "solveButton"
            Layout.fillWidth: true
            implicitHeight: 48
            font.pixelSize: Theme.titleFont
            action: stops ? panel.commands.stop : panel.commands.solve
            highlighted: !stops
        }
        VerdictCard {
            solver: panel.game.solver
        }
        PuzzleListCard {
            Layout.maximumHeight: panel.height * 0.36
            list: Workspace.list
        }
        RescueCard {
            game: Workspace.sort
            visible: panel.game === game && game.rescue !== ""
        }
        Card {
            visible: panel.editing

            Words {
                text: qsTr("Editing")
                font.pixelSize: Theme.titleFont
                font.weight: Font.DemiBold
            }
            Note {
                text: panel.page.howToEdit
            }
            PushButton {
                objectName: "doneButton"
                Layout.fillWidth: true
                text: qsTr("Done")
                glyph: "check"
                onClicked: panel.game.editor.finish()
            }
            RowLayout {
                PushButton {
                    objectName: "clearButton"
                    Layout.fillWidth: true
                    text: qsTr("Clear")
                    onClicked: panel.game.editor.clear()
                }
                PushButton {
                    Layout.fillWidth: true
                    text: qsTr("Cancel")
                    onClicked: panel.game.editor.cancel()
                }
            }
        }
        RowLayout {
            visible: !panel.editing
            spacing: 0

            Words {
                objectName: "moveCount"
                Layout.fillWidth: true
                text: qsTr("%n move(s)", "", panel.game.timeline.cursor)
                font.weight: Font.DemiBold
            }
            IconButton {
                objectName: "undoButton"
                action: panel.commands.undo
            }
            IconButton {
                action: panel.commands.redo
            }
            IconButton {
                action: panel.commands.restart
            }
        }
        Note {
            visible: !panel.editing && panel.game.timeline.length === 0
            text: panel.page.howToPlay
        }
        MoveListView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            opacity: panel.editing ? 0 : 1
            enabled: !panel.editing
            game: panel.game
        }
        PushButton {
            Layout.fillWidth: true
            visible: panel.game.timeline.hasPath && !panel.editing
            flat: true
            text: qsTr("Hide the solution")
            onClicked: panel.game.timeline.dropPath()
        }
    }
}

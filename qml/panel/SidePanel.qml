import QtQuick
import QtQuick.Controls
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
        spacing: 10

        PushButton {
            readonly property bool stops: panel.game.solver.slow

            objectName: "solveButton"
            Layout.fillWidth: true
            implicitHeight: 48
            font.pixelSize: Theme.titleFont
            action: stops ? panel.commands.stop : panel.commands.solve
            highlighted: !stops
        }
        // In a small window the cards scroll, so that the moves stay in view.
        Flickable {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, panel.height - (panel.editing ? 100 : 240))
            contentHeight: cards.height
            clip: true
            interactive: contentHeight > height
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ScrollBar {
                policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            Column {
                id: cards

                width: parent.width
                spacing: 10

                DoubtCard {
                    width: cards.width
                    doubt: Workspace.doubt
                    editor: panel.game.editor
                }
                VerdictCard {
                    width: cards.width
                    game: panel.game
                }
                WelcomeCard {
                    width: cards.width
                    commands: panel.commands
                }
                UnsolvableHelpCard {
                    width: cards.width
                    game: panel.game
                }
                EditingCard {
                    width: cards.width
                    editor: panel.game.editor
                    help: panel.page.howToEdit
                    commands: panel.commands
                }
                ReviewCard {
                    width: cards.width
                    review: panel.game.review
                }
                LevelCard {
                    width: cards.width
                    visible: Workspace.levels.currentName !== "" && !panel.editing && panel.game.solver.verdict === Solver.None
                }
                PuzzleListCard {
                    width: cards.width
                    height: Math.min(implicitHeight, panel.height * 0.34)
                    list: Workspace.list
                }
            }
        }
        RowLayout {
            visible: !panel.editing
            spacing: 0

            PlainText {
                objectName: "moveCount"
                Layout.fillWidth: true
                text: qsTr("%n move(s)", "", panel.game.timeline.cursor)
                font.weight: Font.DemiBold
            }
            IconButton {
                objectName: "hintButton"
                implicitHeight: 32
                visible: Workspace.preferences.spoilers
                action: panel.commands.hint
            }
            IconButton {
                objectName: "undoButton"
                implicitHeight: 32
                action: panel.commands.undo
            }
            IconButton {
                implicitHeight: 32
                action: panel.commands.redo
            }
            IconButton {
                implicitHeight: 32
                action: panel.commands.restart
            }
        }
        Link {
            objectName: "hideSolution"
            visible: panel.game.timeline.hasPath && !panel.editing
            text: panel.game.timeline.coversOwnMoves ? qsTr("Back to my moves") : qsTr("Hide the solution")
            onClicked: panel.game.timeline.dropPath()
        }
        CoachNotes {
            game: panel.game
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
    }
}

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

Rectangle {
    id: panel

    required property Levels levels
    required property PuzzleList list
    required property Preferences preferences
    required property DataErrors dataErrors
    required property Game game
    required property Commands commands
    required property GamePage page
    // The game is not on show, so nothing is said about it.
    required property bool blank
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
        visible: !panel.blank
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

                DataErrorsCard {
                    width: cards.width
                    errors: panel.dataErrors
                }
                DoubtCard {
                    width: cards.width
                    game: panel.game
                }
                VerdictCard {
                    width: cards.width
                    game: panel.game
                }
                WelcomeCard {
                    levels: panel.levels
                    preferences: panel.preferences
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
                    levels: panel.levels
                    preferences: panel.preferences
                    width: cards.width
                    visible: panel.levels.currentName !== "" && !panel.editing && panel.game.solver.verdict === Solver.None
                }
                PuzzleListCard {
                    spoilers: panel.preferences.spoilers
                    width: cards.width
                    height: Math.min(implicitHeight, panel.height * 0.34)
                    list: panel.list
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
                visible: panel.preferences.spoilers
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
            preferences: panel.preferences
            game: panel.game
        }
        Note {
            visible: !panel.editing && panel.game.timeline.length === 0
            text: panel.page.howToPlay
        }
        MoveListView {
            spoilers: panel.preferences.spoilers
            Layout.fillWidth: true
            Layout.fillHeight: true
            opacity: panel.editing ? 0 : 1
            enabled: !panel.editing
            game: panel.game
        }
    }
}

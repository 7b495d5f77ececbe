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
    // Left free at the bottom, for a notice.
    required property real reserved
    readonly property bool analysing: game.task === Game.Analyse

    color: Theme.surface

    Rectangle {
        width: 1
        height: parent.height
        color: Theme.line
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.bottomMargin: Theme.margin + panel.reserved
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
            Layout.preferredHeight: Math.min(contentHeight, Math.max(90, panel.height - panel.reserved - (!panel.analysing ? 100 : panel.game.lines.count > 1 ? 320 : 250)))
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
                ReadingCard {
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
                RowLayout {
                    width: cards.width
                    visible: panel.commands.analyse.enabled

                    PlainText {
                        objectName: "levelName"
                        Layout.fillWidth: true
                        text: panel.levels.currentName
                        font.weight: Font.DemiBold
                    }
                    PushButton {
                        objectName: "analyseButton"
                        implicitHeight: 30
                        action: panel.commands.analyse
                    }
                }
                Note {
                    objectName: "hardness"
                    width: cards.width
                    text: panel.height < 640 && panel.game.solver.verdict !== Solver.None ? "" : panel.game.hardness.text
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
            visible: panel.analysing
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
        CoachNotes {
            visible: panel.analysing && (tellsVerdict || coach.hintText !== "")
            game: panel.game
            live: panel.preferences.liveVerdict
        }
        Note {
            visible: panel.analysing && panel.game.timeline.length === 0 && panel.game.lines.count === 1
            text: panel.page.howToPlay
        }
        Lines {
            Layout.fillHeight: false
            visible: panel.analysing && panel.game.lines.count > 1
            commands: panel.commands
            mostHeight: (panel.height - 360) * 0.4
        }
        CostGraph {
            Layout.fillWidth: true
            visible: panel.analysing && slips.length > 0
            game: panel.game
        }
        MoveListView {
            spoilers: panel.preferences.spoilers
            Layout.fillWidth: true
            Layout.fillHeight: true
            opacity: panel.analysing ? 1 : 0
            enabled: panel.analysing
            game: panel.game
        }
    }
}

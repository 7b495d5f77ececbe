import QtQuick
import QtQuick.Layouts
import Marblewise

GamePage {
    id: page

    required property ScreenshotReview screenshot
    required property SortGame game
    readonly property SortEditor editor: game.sortEditor
    // In a small window a screenshot needs the room, so the sizes are shown only on request.
    readonly property bool foldsShape: page.screenshot.active && height < 660
    // No level was found in it, so the level on the board has nothing to do with it.
    readonly property bool showsPictureAlone: screenshot.active && !screenshot.foundLevel
    readonly property bool edits: game.task === Game.Edit && !showsPictureAlone
    property bool shapeAsked: false

    signal phoneAsked

    board: sortBoard
    howToPlay: (game.drains ? qsTr("Drag the bottom layer of a tube to an empty tube or onto its own colour, or click one tube and then another.")
                            : qsTr("Drag a top ball to an empty tube or onto its own colour, or click one tube and then another.")) + " "
        + [qsTr("Fill each tube with one colour."), qsTr("Leave no tube with two colours."),
           qsTr("Bring each colour into a tube of its own.")][game.goal]
    howToEdit: page.screenshot.foundLevel
        ? qsTr("Compare the level with your screenshot. Click a wrong cell in the picture to give it the next likeliest colour. A right click empties it.")
        : qsTr("For a new level, press Clear. Click or type colours to fill each tube from the bottom up. Space skips to the next tube, and Backspace takes a ball back.")

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        LevelRules {
            rowsAreGiven: page.screenshot.active
            visible: !page.showsPictureAlone && page.game.task !== Game.Play
            Layout.fillWidth: true
            Layout.margins: Theme.margin
            Layout.bottomMargin: Theme.gap
            game: page.game
            perRow: sortBoard.rack.perRow
        }
        LevelShape {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            visible: page.edits && (!page.foldsShape || page.shapeAsked)
            game: page.game
            onMenuAsked: sortBoard.input.menuAsked()
        }
        // Always there in play, so that the tubes do not jump when it has something to say.
        Item {
            Layout.fillWidth: true
            implicitHeight: Math.max(page.game.task === Game.Play ? 44 : 66, uncovered.visible ? uncovered.implicitHeight : 0)
            visible: !page.editor.active && !page.showsPictureAlone

            Link {
                objectName: "screenshotHint"
                anchors.centerIn: parent
                width: Math.min(implicitWidth, parent.width - 2 * Theme.margin)
                visible: page.game.task === Game.Analyse && page.levels.currentName === "" && page.game.timeline.length === 0
                    && !page.game.timeline.waits && !page.game.timeline.won && !page.game.timeline.stuck
                text: qsTr("Stuck on your phone? Paste a screenshot here, or click to send one.")
                onClicked: page.phoneAsked()
            }
            NextMove {
                anchors.fill: parent
                anchors.leftMargin: Theme.margin
                anchors.rightMargin: Theme.margin
                visible: page.game.timeline.nextMove.symbol !== "" && page.preferences.spoilers && !uncovered.visible
                timeline: page.game.timeline
            }
            Uncovered {
                id: uncovered

                x: Theme.margin
                width: parent.width - 2 * Theme.margin
                question: page.game.question
            }
            EndBanner {
                levels: page.levels
                anchors.centerIn: parent
                game: page.game
                wonText: qsTr("Sorted in %n move(s)", "", page.game.timeline.cursor)
                stuckText: qsTr("No moves left")
            }
        }
        // No layout: Qt 6.4 does not place a nested one that is shown together with its page.
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            z: 1

            ScreenshotPane {
                id: pane

                x: page.showsPictureAlone ? (page.width - width) / 2 : Theme.margin
                y: Theme.gap
                width: Math.min(page.width * (page.showsPictureAlone ? 0.9 : 0.48), wantedWidth)
                height: parent.height - 2 * Theme.gap
                review: page.screenshot
                withTools: page.game.task !== Game.Check || page.showsPictureAlone
            }
            SortBoard {
                id: sortBoard

                levels: page.levels
                preferences: page.preferences
                sounds: page.sounds
                doubtfulPieces: page.screenshot.doubtfulPieces
                visible: !page.showsPictureAlone
                anchors.fill: parent
                anchors.leftMargin: pane.review.active ? pane.x + pane.width + Theme.gap : 0
                game: page.game
            }
        }
        RowLayout {
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            Layout.bottomMargin: Theme.gap
            visible: page.edits
            spacing: 12

            Segments {
                objectName: "entry"
                labels: [qsTr("Fill"), qsTr("Paint")]
                tips: [qsTr("Each colour that you pick goes into the next slot"),
                       qsTr("Pick a colour, then click the slots that have it")]
                current: sortBoard.input.brush === "" ? 0 : 1
                onChosen: index => sortBoard.input.brush = index === 0 ? "" : page.editor.palette[0]
            }
            PushButton {
                objectName: "shapeButton"
                visible: page.foldsShape
                flat: !page.shapeAsked
                text: qsTr("Sizes")
                onClicked: page.shapeAsked = !page.shapeAsked
            }
            PushButton {
                objectName: "lastColour"
                visible: page.editor.active && page.editor.lastColour !== ""
                glyph: "check"
                text: qsTr("Fill the rest with %1").arg(page.game.board.nameOf(page.editor.lastColour))
                onClicked: page.editor.fillWithLastColour()
            }
            ProblemLine {
                text: page.editor.problem
            }
        }
        Swatches {
            visible: page.edits
            widest: page.width - 2 * Theme.margin
            game: page.game
            dragArea: sortBoard.input
            notes: page.editor.active ? page.editor.leftToPlace : []
            chosen: sortBoard.input.brush
            onPicked: symbol => {
                if (sortBoard.input.brush === "")
                    page.editor.enter(symbol)
                else
                    sortBoard.input.brush = symbol
            }
        }
    }

    Connections {
        target: page.editor

        function onActiveChanged() {
            sortBoard.input.brush = ""
            if (page.visible)
                sortBoard.forceActiveFocus()
        }
    }
}

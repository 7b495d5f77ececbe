import QtQuick
import QtQuick.Layouts
import Marblewise

// Whether a puzzle that was read adds up, why it may have been misread, and the line that it comes from.
Card {
    id: card

    required property Game game
    readonly property string reasons: game.doubts
    readonly property SortGame sortGame: game as SortGame
    readonly property bool checking: game.task === Game.Check
    readonly property string problem: checking ? game.editor.problem : ""

    objectName: reasons !== "" ? "doubtCard" : "readingCard"
    visible: reasons !== "" || checking
    tone: problem !== "" ? Theme.bad : reasons !== "" ? Theme.caution : Theme.good
    onReasonsChanged: {
        if (reasons !== "")
            ScreenReader.announce(card, `${heading.text}. ${reasons}`)
    }

    PlainText {
        id: heading

        objectName: "readingHeading"
        Layout.fillWidth: true
        text: card.problem !== "" ? qsTr("It does not add up") : card.reasons !== "" ? qsTr("Is this the right puzzle?") : qsTr("It adds up")
        font.weight: Font.DemiBold
    }
    Note {
        objectName: "readingRemark"
        text: card.problem !== "" || !card.game.editor.active || !card.checking ? card.problem
            : card.reasons !== "" ? qsTr("The colours add up.")
            : qsTr("Every colour has a number of balls that can be sorted. Check the move rule, which a picture does not show.")
        color: Theme.text
    }
    Note {
        objectName: "doubtReasons"
        text: card.reasons
        color: Theme.text
    }
    Note {
        objectName: "doubtSource"
        text: card.game.doubtedLine
        font.family: "monospace"
        font.pixelSize: Theme.smallFont
        maximumLineCount: 3
        elide: Text.ElideRight
    }
    PushButton {
        objectName: "continueGame"
        Layout.fillWidth: true
        visible: card.sortGame !== null && card.sortGame.mayContinue
        text: qsTr("It is the level that I was playing")
        onClicked: card.sortGame.continueGame()
    }
    RowLayout {
        PushButton {
            objectName: "acceptReading"
            Layout.fillWidth: true
            visible: card.problem === ""
            text: qsTr("Accept")
            glyph: "check"
            onClicked: card.game.acceptReading()
        }
        PushButton {
            objectName: "editReading"
            Layout.fillWidth: true
            visible: card.game.task !== Game.Edit
            text: qsTr("Fix")
            glyph: "edit"
            onClicked: card.game.editor.begin()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// Why the puzzle may have been misread, and the line that it comes from.
Card {
    id: card

    required property Game game
    readonly property string reasons: game.doubts

    objectName: "doubtCard"
    visible: reasons !== ""
    tone: Theme.caution
    onReasonsChanged: {
        if (reasons !== "")
            ScreenReader.announce(card, `${heading.text}. ${reasons}`)
    }

    PlainText {
        id: heading

        Layout.fillWidth: true
        text: qsTr("Is this the right puzzle?")
        font.weight: Font.DemiBold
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
    RowLayout {
        PushButton {
            objectName: "acceptReading"
            Layout.fillWidth: true
            text: qsTr("Accept")
            glyph: "check"
            onClicked: card.game.acceptReading()
        }
        PushButton {
            objectName: "editReading"
            Layout.fillWidth: true
            visible: !card.game.editor.active
            text: qsTr("Edit")
            onClicked: card.game.editor.begin()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// Why there is no solution, and what would give one.
Card {
    id: card

    required property UnsolvableHelp unsolvableHelp

    visible: unsolvableHelp.text !== ""
    tone: Theme.accent

    PlainText {
        objectName: "unsolvableHelp"
        Layout.fillWidth: true
        text: card.unsolvableHelp.text
    }
    PushButton {
        objectName: "addHelp"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.unsolvableHelp.helpLabel
        onClicked: card.unsolvableHelp.addHelp()
    }
    Link {
        objectName: "bestLine"
        visible: text !== ""
        text: card.unsolvableHelp.bestLineText
        onClicked: card.unsolvableHelp.showBestLine()
    }
}

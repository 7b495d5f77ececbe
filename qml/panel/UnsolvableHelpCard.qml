import QtQuick
import QtQuick.Layouts
import Marblewise

// Why there is no solution, and what would give one.
Card {
    id: card

    required property Remedy remedy

    visible: remedy.text !== ""
    tone: Theme.accent

    Words {
        objectName: "remedy"
        Layout.fillWidth: true
        text: card.remedy.text
    }
    PushButton {
        objectName: "addHelp"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.remedy.helpLabel
        onClicked: card.remedy.addHelp()
    }
    Link {
        objectName: "bestLine"
        visible: text !== ""
        text: card.remedy.bestLineText
        onClicked: card.remedy.showBestLine()
    }
}

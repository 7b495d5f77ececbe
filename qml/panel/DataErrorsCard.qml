import QtQuick
import QtQuick.Layouts
import Marblewise

// What could not be saved or read. No move and no other news takes it away.
Card {
    id: card

    required property DataErrors errors

    objectName: "dataErrors"
    visible: errors.text !== ""
    tone: Theme.bad

    ProblemLine {
        text: card.errors.text
    }
    PushButton {
        Layout.fillWidth: true
        text: card.errors.unsaved ? qsTr("Try again") : qsTr("Dismiss")
        onClicked: card.errors.unsaved ? card.errors.retry() : card.errors.dismiss()
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

Card {
    id: card

    required property Review review

    visible: review.active
    tone: Theme.accent

    PlainText {
        objectName: "reviewSummary"
        Layout.fillWidth: true
        text: card.review.summary
    }
    Link {
        text: qsTr("Close the review")
        onClicked: card.review.close()
    }
}

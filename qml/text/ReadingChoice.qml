import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// The puzzle of a text, read in one order. Where that is open, it is one of two to choose from.
AbstractButton {
    id: choice

    required property TextReview review
    required property bool topFirst
    readonly property bool chosen: review.asksOrder && review.topFirst === topFirst

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Layout.preferredHeight: 1
    padding: 12
    focusPolicy: Qt.NoFocus
    text: !review.asksOrder ? "" : topFirst ? qsTr("The first ball is at the top") : qsTr("The first ball is at the bottom")
    onClicked: review.topFirst = topFirst
    Accessible.role: Accessible.RadioButton
    Accessible.checked: chosen

    background: Rectangle {
        visible: choice.review.asksOrder
        radius: Theme.radius
        color: choice.chosen ? Theme.tint(Theme.accent, 0.08) : "transparent"
        border.color: choice.chosen ? Theme.accent : Theme.line
        border.width: choice.chosen ? 2 : 1
    }
    contentItem: ColumnLayout {
        ReadingPicture {
            Layout.fillWidth: true
            Layout.fillHeight: true
            review: choice.review
            topFirst: choice.topFirst
            dark: Theme.dark
        }
        Note {
            horizontalAlignment: Text.AlignHCenter
            text: choice.text
            color: choice.chosen ? Theme.accent : Theme.faint
            font.weight: choice.chosen ? Font.DemiBold : Font.Normal
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// A labelled number with buttons to raise and lower it.
RowLayout {
    id: stepper

    required property string label
    required property int value
    property int from: 1
    property int to: 99
    // In a form: the label at one side, the number at the other.
    property bool spread: false

    signal chosen(int wanted)

    spacing: 0

    PlainText {
        Layout.rightMargin: 4
        Layout.fillWidth: stepper.spread
        text: stepper.label
        color: stepper.spread ? Theme.text : Theme.faint
    }
    IconButton {
        objectName: `${stepper.objectName} down`
        implicitHeight: 28
        glyph: "minus"
        text: qsTr("%1: fewer").arg(stepper.label)
        autoRepeat: true
        enabled: stepper.value > stepper.from
        onClicked: stepper.chosen(stepper.value - 1)
    }
    PlainText {
        Layout.minimumWidth: 22
        horizontalAlignment: Text.AlignHCenter
        text: stepper.value
        font.weight: Font.DemiBold
    }
    IconButton {
        objectName: `${stepper.objectName} up`
        implicitHeight: 28
        glyph: "plus"
        text: qsTr("%1: more").arg(stepper.label)
        autoRepeat: true
        enabled: stepper.value < stepper.to
        onClicked: stepper.chosen(stepper.value + 1)
    }
}

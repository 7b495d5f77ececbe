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
    property int step: 1

    signal chosen(int wanted)

    spacing: 0

    Words {
        Layout.rightMargin: 4
        text: stepper.label
        color: Theme.faint
    }
    IconButton {
        objectName: `${stepper.objectName} down`
        implicitHeight: 28
        glyph: "minus"
        text: qsTr("%1: fewer").arg(stepper.label)
        autoRepeat: true
        enabled: stepper.value > stepper.from
        onClicked: stepper.chosen(Math.max(stepper.from, stepper.value - stepper.step))
    }
    Words {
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
        onClicked: stepper.chosen(Math.min(stepper.to, stepper.value + stepper.step))
    }
}

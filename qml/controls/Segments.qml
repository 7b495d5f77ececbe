pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

// One of a few choices, all in view.
Rectangle {
    id: segments

    required property list<string> labels
    property list<string> tips
    required property int current

    signal chosen(int index)

    implicitWidth: buttons.implicitWidth + 6
    implicitHeight: Theme.controlHeight
    radius: Theme.radius + 2
    color: Theme.tint(Theme.text, 0.07)

    Row {
        id: buttons

        anchors.centerIn: parent

        Repeater {
            model: segments.labels.length

            PushButton {
                required property int index

                objectName: `${segments.objectName} ${index}`
                implicitHeight: Theme.controlHeight - 6
                text: segments.labels[index] ?? ""
                tip: segments.tips[index] ?? ""
                flat: index !== segments.current
                opacity: !enabled ? 0.35 : flat ? 0.75 : 1
                onClicked: segments.chosen(index)
                Accessible.role: Accessible.RadioButton
                Accessible.checked: !flat
            }
        }
    }
}

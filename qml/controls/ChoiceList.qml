pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Marblewise

// One of many choices, a line for each.
ListView {
    id: list

    required property list<string> labels
    required property int current
    property int fontSize: Theme.bodyFont

    signal chosen(int index)

    model: labels.length
    currentIndex: current
    clip: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    Keys.onUpPressed: chosen(Math.max(0, current - 1))
    Keys.onDownPressed: chosen(Math.min(count - 1, current + 1))
    ScrollBar.vertical: ScrollBar {
        policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
    delegate: AbstractButton {
        id: line

        required property int index

        objectName: `${list.objectName} ${index}`
        width: list.width
        padding: Theme.gap
        focusPolicy: Qt.NoFocus
        text: list.labels[index] ?? ""
        onClicked: list.chosen(index)
        Accessible.role: Accessible.RadioButton
        Accessible.checked: index === list.current
        contentItem: PlainText {
            text: line.text
            font.pixelSize: list.fontSize
            Accessible.ignored: true
        }
        background: Rectangle {
            visible: line.index === list.current
            radius: Theme.radius
            color: Theme.tint(Theme.accent, 0.16)
            border.color: list.activeFocus ? Theme.accent : "transparent"
        }
    }
}

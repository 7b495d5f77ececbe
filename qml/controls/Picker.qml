pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

// A button that drops a menu of choices.
PushButton {
    id: picker

    required property list<string> labels
    required property int current

    signal chosen(int index)

    glyph: "down"
    text: labels[current] ?? ""
    onClicked: menu.open()

    AppMenu {
        id: menu

        y: picker.height

        Repeater {
            model: picker.labels.length

            AppMenuItem {
                required property int index

                objectName: `${picker.objectName} ${index}`
                text: picker.labels[index] ?? ""
                checked: index === picker.current
                onTriggered: picker.chosen(index)
            }
        }
    }
}

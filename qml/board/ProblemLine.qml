import QtQuick
import QtQuick.Layouts
import Marblewise

// An error, set beside its cause.
RowLayout {
    id: line

    property string text

    objectName: "problemLine"
    visible: text !== ""
    spacing: 6
    onTextChanged: ScreenReader.announce(line, text)
    Accessible.role: Accessible.Notification
    Accessible.name: text

    Icon {
        Layout.alignment: Qt.AlignTop
        name: "alert"
        color: Theme.bad
        size: 18
    }
    PlainText {
        Layout.fillWidth: true
        text: line.text
        color: Theme.bad
    }
}

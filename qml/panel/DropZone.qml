import QtQuick
import Marblewise

// Opens a file, a picture or text that is dropped on the window.
DropReceiver {
    id: zone

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: zone.containsDrag
        radius: Theme.radius
        color: Theme.tint(Theme.surface, 0.88)
        border.color: Theme.accent
        border.width: 2

        PlainText {
            anchors.centerIn: parent
            text: qsTr("Drop to open")
            font.pixelSize: 28
        }
    }
}

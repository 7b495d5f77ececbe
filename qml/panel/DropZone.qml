import QtQuick
import Marblewise

// Opens a file or text that is dropped on the window.
DropArea {
    id: zone

    onDropped: drop => {
        if (drop.hasUrls)
            Workspace.opener.openUrl(drop.urls[0])
        else
            Workspace.opener.openText(drop.text)
        drop.accept(Qt.CopyAction)
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: zone.containsDrag
        radius: Theme.radius
        color: Theme.tint(Theme.surface, 0.88)
        border.color: Theme.accent
        border.width: 2

        Words {
            anchors.centerIn: parent
            text: qsTr("Drop to open")
            font.pixelSize: 28
        }
    }
}

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

CheckBox {
    id: toggle

    Layout.fillWidth: true
    padding: 2
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.4
    indicator: Rectangle {
        y: (toggle.height - height) / 2
        implicitWidth: 20
        implicitHeight: 20
        radius: 5
        color: toggle.checked ? Theme.accent : Theme.button
        border.color: toggle.checked ? Theme.accent : Theme.glass

        Icon {
            anchors.centerIn: parent
            visible: toggle.checked
            name: "check"
            size: 16
            color: Theme.accentInk
        }
        FocusRing {
            radius: 8
            visible: toggle.visualFocus
        }
    }
    contentItem: PlainText {
        leftPadding: 28
        text: toggle.text
        Accessible.ignored: true
    }
}

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Marblewise

// A dialog in the middle of the window. Its children make a column.
Popup {
    id: dialog

    required property string title
    property real preferredWidth: 520
    default property alias content: column.data

    anchors.centerIn: Overlay.overlay
    width: Math.min(preferredWidth, (Overlay.overlay?.width ?? 0) - 2 * Theme.margin)
    padding: 20
    topPadding: 12
    margins: Theme.gap
    modal: true
    focus: true
    background: Rectangle {
        color: Theme.surface
        border.color: Theme.line
        radius: 16
    }
    Overlay.modal: Rectangle {
        color: "#80000000"
    }
    contentChildren: [
        ColumnLayout {
            id: column

            anchors.fill: parent
            spacing: 12
            Accessible.role: Accessible.Dialog
            Accessible.name: dialog.title

            RowLayout {
                PlainText {
                    Layout.fillWidth: true
                    text: dialog.title
                    font.pixelSize: 20
                    font.weight: Font.DemiBold
                }
                IconButton {
                    objectName: "closeDialog"
                    glyph: "close"
                    text: qsTr("Close")
                    onClicked: dialog.close()
                }
            }
        }
    ]
}

import QtQuick
import QtQuick.Layouts
import Marblewise

Rectangle {
    id: bar

    required property Commands commands

    implicitHeight: 54
    color: Theme.surface

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: 4

        Segments {
            objectName: "games"
            labels: [qsTr("Zuma"), qsTr("Ball Sort")]
            current: Workspace.game === Workspace.zuma ? 0 : 1
            onChosen: index => Workspace.game = index === 0 ? Workspace.zuma : Workspace.sort
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            objectName: "examplesButton"
            flat: true
            glyph: "levels"
            text: qsTr("Examples")
            onClicked: examples.open()

            ExamplesMenu {
                id: examples

                y: parent.height
            }
        }
        PushButton {
            objectName: "editButton"
            flat: !bar.commands.editing
            action: bar.commands.edit
        }
        PushButton {
            objectName: "exportButton"
            flat: true
            action: bar.commands.exportPicture
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }
}

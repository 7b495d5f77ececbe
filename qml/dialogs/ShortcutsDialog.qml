pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Marblewise

ModalDialog {
    id: dialog

    required property Commands commands
    readonly property list<Command> listed: [
        commands.solve, commands.stop, commands.hint, commands.undo, commands.redo, commands.restart,
        commands.edit, commands.paste, commands.levels, commands.newPuzzle, commands.exportPicture,
        commands.analyse, commands.previousLine, commands.nextLine, commands.showZuma, commands.showSort, commands.spoilers
    ]

    title: qsTr("Keyboard shortcuts")
    preferredWidth: 780

    RowLayout {
        spacing: 36

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 3
            spacing: 7

            Line { keys: "← →"; meaning: qsTr("Previous or next move") }
            Line { keys: qsTr("Shift+← →"); meaning: qsTr("Previous or next wave") }
            Line { keys: qsTr("Home, End"); meaning: qsTr("To the start or the end") }
            Line { keys: qsTr("Space"); meaning: qsTr("Play or pause") }
            Line { keys: "A–Z, ↑ ↓"; meaning: qsTr("Zuma: take a ball; ← and → then choose the gap") }
            Line { keys: qsTr("Page Up, Page Down"); meaning: qsTr("Zuma: the gap a line above or below") }
            Line { keys: "1, 2, 3…"; meaning: qsTr("Ball Sort: choose a tube by its number") }
            Line { keys: "↑ ↓"; meaning: qsTr("Ball Sort: choose a tube with the arrow keys") }
            Line { keys: "+"; meaning: qsTr("Ball Sort editor: the marks of a tube") }
            Line { keys: qsTr("Enter"); meaning: qsTr("Pick up or put down; after a win, the next level") }
            Line { keys: qsTr("Esc"); meaning: qsTr("Put the ball back, stop a search, or cancel an edit") }
            Line { keys: qsTr("Tab"); meaning: qsTr("Go to the next control") }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 2.4
            spacing: 7

            Repeater {
                model: dialog.listed.length

                Line {
                    required property int index
                    readonly property Command command: dialog.listed[index]

                    keys: command.keysText
                    meaning: command.text.replace("…", "")
                }
            }
        }
    }

    component Line: PlainText {
        id: line

        required property string keys
        required property string meaning

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        rightPadding: keyText.width + Theme.margin
        text: meaning
        Accessible.description: keys

        PlainText {
            id: keyText

            anchors.right: parent.right
            text: line.keys
            color: Theme.accent
            font.weight: Font.Medium
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// Asks before the window closes with something that could not be saved.
ModalDialog {
    id: dialog

    required property DataErrors errors

    title: qsTr("Quit without saving?")

    ProblemLine {
        text: dialog.errors.text || qsTr("All is saved now.")
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight

        PushButton {
            objectName: "quitAnyway"
            text: qsTr("Quit")
            onClicked: Qt.exit(0)
        }
        PushButton {
            objectName: "stayOpen"
            focus: true
            highlighted: true
            text: qsTr("Stay open")
            onClicked: dialog.close()
        }
    }
}

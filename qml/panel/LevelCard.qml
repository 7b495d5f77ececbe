import QtQuick
import QtQuick.Layouts
import Marblewise

Card {
    RowLayout {
        PlainText {
            objectName: "levelName"
            Layout.fillWidth: true
            text: Workspace.levels.currentName
            font.weight: Font.DemiBold
        }
        PlainText {
            visible: Workspace.preferences.spoilers
            text: qsTr("Par %1").arg(Workspace.levels.currentPar)
            color: Theme.faint
        }
    }
    Note {
        text: Workspace.preferences.spoilers ? Workspace.levels.currentLesson : ""
    }
}

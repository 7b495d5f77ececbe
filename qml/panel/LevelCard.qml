import QtQuick
import QtQuick.Layouts
import Marblewise

Card {
    RowLayout {
        Words {
            objectName: "levelName"
            Layout.fillWidth: true
            text: `${Workspace.levels.current + 1}. ${Workspace.levels.currentName}`
            font.weight: Font.DemiBold
        }
        Words {
            visible: Workspace.preferences.spoilers
            text: qsTr("Par %1").arg(Workspace.levels.currentPar)
            color: Theme.faint
        }
    }
    Note {
        text: Workspace.preferences.spoilers ? Workspace.levels.currentLesson : ""
    }
}

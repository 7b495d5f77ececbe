import QtQuick
import QtQuick.Layouts
import Marblewise

Card {
    id: card

    required property Levels levels
    required property Preferences preferences

    RowLayout {
        PlainText {
            objectName: "levelName"
            Layout.fillWidth: true
            text: card.levels.currentName
            font.weight: Font.DemiBold
        }
        PlainText {
            visible: card.preferences.spoilers
            text: qsTr("Par %1").arg(card.levels.currentPar)
            color: Theme.faint
        }
    }
    Note {
        text: card.preferences.spoilers ? card.levels.currentLesson : ""
    }
}

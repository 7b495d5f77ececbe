import QtQuick
import QtQuick.Layouts
import Marblewise

// Above a level that is being played: its name, the moves so far and its par.
ColumnLayout {
    id: header

    required property Levels levels
    required property Game game
    required property DataErrors dataErrors
    required property bool spoilers
    readonly property string lesson: spoilers ? levels.currentLesson : ""

    RowLayout {
        spacing: Theme.margin

        ColumnLayout {
            spacing: 0

            PlainText {
                objectName: "levelName"
                Layout.fillWidth: true
                text: header.levels.currentName
                font.pixelSize: 22
                font.weight: Font.DemiBold
            }
            Note {
                text: header.game.ruleLine + (header.game.ruleLine !== "" && header.lesson !== "" ? "  ·  " : "") + header.lesson
            }
        }
        PlainText {
            objectName: "moveCount"
            Layout.alignment: Qt.AlignTop
            text: qsTr("%n move(s)", "", header.game.timeline.cursor)
            font.pixelSize: 22
            font.weight: Font.DemiBold
        }
        PlainText {
            objectName: "par"
            Layout.alignment: Qt.AlignTop
            visible: header.spoilers
            text: qsTr("Par %1").arg(header.levels.currentPar)
            font.pixelSize: 22
            color: Theme.faint
        }
    }
    DataErrorsCard {
        errors: header.dataErrors
    }
}

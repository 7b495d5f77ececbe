import QtQuick
import QtQuick.Layouts
import Marblewise

// On a first start: the three things that people come for. It goes once anything is chosen.
Card {
    id: card

    required property Levels levels
    required property Preferences preferences
    required property Commands commands

    objectName: "welcome"
    visible: !card.preferences.welcomed && commands.analysing
    tone: Theme.accent

    Connections {
        target: card.commands.game.timeline

        function onHistoryChanged() {
            card.preferences.welcomed = true
        }
    }

    PlainText {
        Layout.fillWidth: true
        text: qsTr("What would you like to do?")
        font.pixelSize: Theme.titleFont
        font.weight: Font.DemiBold
    }
    PushButton {
        objectName: "welcomePlay"
        Layout.fillWidth: true
        glyph: "levels"
        text: qsTr("Play some levels")
        onClicked: {
            card.commands.showSort.trigger()
            card.levels.play(0)
        }
    }
    PushButton {
        objectName: "welcomePhone"
        Layout.fillWidth: true
        glyph: "phone"
        text: qsTr("Solve a level from my phone")
        onClicked: {
            card.preferences.welcomed = true
            card.commands.showSort.trigger()
            card.commands.connectPhone.trigger()
        }
    }
    PushButton {
        objectName: "welcomeStudy"
        Layout.fillWidth: true
        glyph: "hint"
        text: qsTr("Study a Zuma puzzle")
        onClicked: {
            card.preferences.welcomed = true
            card.commands.showZuma.trigger()
            card.commands.study.trigger()
        }
    }
    Note {
        text: qsTr("A screenshot or a puzzle's text can also be pasted, or dropped on the window.")
    }
}

import QtQuick
import QtQuick.Layouts
import Marblewise

// On a first start: the three things that people come for. It goes once anything is chosen.
Card {
    id: card

    required property Commands commands

    objectName: "welcome"
    visible: !Workspace.preferences.welcomed && !commands.editing
    tone: Theme.accent

    Connections {
        target: Workspace.game.timeline

        function onHistoryChanged() {
            Workspace.preferences.welcomed = true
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
            Workspace.game = Workspace.sort
            Workspace.levels.play(0)
        }
    }
    PushButton {
        objectName: "welcomePhone"
        Layout.fillWidth: true
        glyph: "phone"
        text: qsTr("Solve a level from my phone")
        onClicked: {
            Workspace.preferences.welcomed = true
            Workspace.game = Workspace.sort
            card.commands.connectPhone.trigger()
        }
    }
    PushButton {
        objectName: "welcomeStudy"
        Layout.fillWidth: true
        glyph: "hint"
        text: qsTr("Study a Zuma puzzle")
        onClicked: {
            Workspace.preferences.welcomed = true
            Workspace.game = Workspace.zuma
            card.commands.study.trigger()
        }
    }
    Note {
        text: qsTr("A screenshot or a puzzle's text can also be pasted, or dropped on the window.")
    }
}

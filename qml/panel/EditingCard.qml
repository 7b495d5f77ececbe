import QtQuick
import QtQuick.Layouts
import Marblewise

Card {
    id: card

    required property Editor editor
    required property string help
    required property Commands commands

    visible: commands.game.task === Game.Edit

    PlainText {
        text: qsTr("Editing")
        font.pixelSize: Theme.titleFont
        font.weight: Font.DemiBold
    }
    Note {
        Layout.bottomMargin: 4
        text: card.help
    }
    PushButton {
        objectName: "doneButton"
        Layout.fillWidth: true
        text: qsTr("Done")
        glyph: "check"
        onClicked: card.editor.finish()
    }
    RowLayout {
        PushButton {
            objectName: "clearButton"
            Layout.fillWidth: true
            text: qsTr("Clear")
            onClicked: card.editor.clear()
        }
        PushButton {
            Layout.fillWidth: true
            text: qsTr("Cancel")
            onClicked: card.editor.cancel()
        }
    }
    Link {
        objectName: "coloursButton"
        action: card.commands.colours
    }
}

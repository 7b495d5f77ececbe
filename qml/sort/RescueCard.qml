import QtQuick
import QtQuick.Layouts
import Marblewise

// The smallest extra tube that makes an unsolvable level solvable.
Card {
    id: card

    required property SortGame game

    tone: Theme.accent

    Words {
        objectName: "rescue"
        Layout.fillWidth: true
        text: card.game.rescue
    }
    PushButton {
        objectName: "addRescue"
        Layout.fillWidth: true
        visible: card.game.rescueTubes > 0
        glyph: "plus"
        text: card.game.rescueTubes > 1 ? qsTr("Add the tubes") : qsTr("Add the tube")
        onClicked: card.game.addRescue()
    }
}

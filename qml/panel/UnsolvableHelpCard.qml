import QtQuick
import QtQuick.Layouts
import Marblewise

// Why there is no solution, and what would give one: the least first.
Card {
    id: card

    required property Game game
    readonly property UnsolvableHelp unsolvableHelp: game.unsolvableHelp

    visible: unsolvableHelp.text !== ""
    tone: Theme.accent

    PlainText {
        objectName: "undoAdvice"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.game.undoAdvice.text
    }
    PushButton {
        objectName: "takeUndoAdvice"
        Layout.fillWidth: true
        visible: text !== ""
        highlighted: true
        text: card.game.undoAdvice.label
        onClicked: card.game.undoAdvice.take()
    }
    PushButton {
        id: restart

        objectName: "restartInformed"
        Layout.fillWidth: true
        visible: text !== ""
        highlighted: card.game.undoAdvice.label === ""
        text: card.unsolvableHelp.restartLabel
        onClicked: card.game.solveFromStart()
    }
    PushButton {
        objectName: "showFromStart"
        Layout.fillWidth: true
        visible: card.game.solver.lengthFromStart >= 0 && restart.text === ""
        text: qsTr("Show from the start")
        onClicked: card.game.solver.showFromStart()
    }
    PlainText {
        objectName: "unsolvableHelp"
        Layout.fillWidth: true
        text: card.unsolvableHelp.text
    }
    PushButton {
        objectName: "addHelp"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.unsolvableHelp.helpLabel
        onClicked: card.unsolvableHelp.addHelp()
    }
    Link {
        objectName: "bestLine"
        visible: text !== ""
        text: card.unsolvableHelp.bestLineText
        onClicked: card.unsolvableHelp.showBestLine()
    }
}

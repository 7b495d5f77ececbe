import QtQuick
import QtQuick.Layouts
import Marblewise

// What the solver has to say, and what can be done about it.
Card {
    id: card

    required property Game game
    readonly property Solver solver: game.solver

    visible: solver.verdict !== Solver.None && (solver.verdict !== Solver.Searching || solver.slow)
    tone: solver.verdict === Solver.Shortest ? (solver.lengthFromStart < 0 ? Theme.good : Theme.caution)
        : solver.verdict === Solver.Unsolvable ? Theme.bad
        : solver.verdict === Solver.Unproved ? Theme.caution : Theme.accent

    PlainText {
        objectName: "headline"
        Layout.fillWidth: true
        text: card.solver.headline
        font.pixelSize: Theme.titleFont
        font.weight: Font.DemiBold
    }
    Note {
        text: card.solver.detail
    }
    Note {
        objectName: "elapsed"
        visible: card.solver.slow
        text: qsTr("Searching for %1 s").arg(card.solver.seconds.toLocaleString(Qt.locale(), "f", 1))
    }
    PushButton {
        objectName: "showShortest"
        Layout.fillWidth: true
        // Without a solution here, the help below offers it after the way back.
        visible: card.solver.lengthFromStart >= 0 && card.solver.verdict !== Solver.Unsolvable
        highlighted: true
        text: qsTr("Show %n move(s) from the start", "", card.solver.lengthFromStart)
        onClicked: card.solver.showFromStart()
    }
    PushButton {
        Layout.fillWidth: true
        visible: card.solver.offeredLength > 0
        text: qsTr("Switch to %n move(s)", "", card.solver.offeredLength)
        onClicked: card.solver.acceptOffer()
    }
    PushButton {
        Layout.fillWidth: true
        visible: card.solver.canKeepSearching
        text: qsTr("Keep searching")
        onClicked: card.solver.keepSearching()
    }
}

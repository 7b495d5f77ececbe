import QtQuick
import Marblewise

// Takes the keys for a game, and shows its focus when that came by the keyboard.
FocusScope {
    id: board

    property bool tabbedTo: false

    // A handler sets `accepted` if the key meant something.
    signal keyPressed(var event)

    activeFocusOnTab: true
    onActiveFocusChanged: tabbedTo = false
    Accessible.role: Accessible.Canvas
    Keys.onPressed: event => {
        if (!(event.modifiers & (Qt.ControlModifier | Qt.AltModifier)))
            keyPressed(event)
    }
    Keys.onReleased: event => tabbedTo = tabbedTo || event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab

    FocusRing {
        anchors.margins: 4
        visible: board.tabbedTo
    }
}

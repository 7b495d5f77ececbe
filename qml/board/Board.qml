import QtQuick
import Marblewise

// Takes the keys for a game, and shows its focus when that came by the keyboard.
FocusScope {
    id: board

    required property Game shownGame
    required property bool holding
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

    Binding {
        target: board.shownGame
        property: "wantsHighlight"
        value: !board.holding && !board.shownGame.editor.active && Workspace.preferences.spoilers
    }
    FocusRing {
        anchors.margins: 4
        visible: board.tabbedTo
    }
}

import QtQuick
import Marblewise

// Takes the keys for a game, and shows its focus when that came by the keyboard.
Item {
    id: board

    required property Levels levels
    required property Preferences preferences
    required property Sounds sounds
    required property Game shownGame
    required property bool holding
    property bool tabbedTo: false

    // A handler sets `accepted` if the key meant something.
    signal keyPressed(var event)

    // Also for a key that the control with the focus has no use for. The board then takes over.
    function offer(event: var) {
        event.accepted = false
        if (event.modifiers & (Qt.ControlModifier | Qt.AltModifier))
            return
        const focused = Window.activeFocusItem
        const entersIdly = (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) && !holding && !shownGame.editor.active
        if (entersIdly)
            shownGame.timeline.takeOver()
        if (entersIdly && shownGame.timeline.won) {
            event.accepted = true
            if (!event.isAutoRepeat && board.levels.currentName !== "" && !board.levels.busy)
                board.levels.playNext()
        } else {
            keyPressed(event)
        }
        // Unless the key has opened a menu.
        if (event.accepted && Window.activeFocusItem === focused)
            forceActiveFocus()
    }

    activeFocusOnTab: true
    onActiveFocusChanged: tabbedTo = false
    Accessible.role: Accessible.Canvas
    Keys.onReleased: event => tabbedTo = tabbedTo || event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab

    Binding {
        target: board.shownGame
        property: "wantsHighlight"
        value: !board.holding && !board.shownGame.editor.active && board.preferences.spoilers
    }
    FocusRing {
        anchors.margins: 4
        visible: board.tabbedTo && board.activeFocus
    }
}

import QtQuick
import QtQuick.Controls
import Marblewise

MenuBarItem {
    id: title

    padding: 7
    leftPadding: 9
    rightPadding: 9
    background: Rectangle {
        radius: 6
        color: title.highlighted ? Theme.raised : "transparent"
    }

    // If a menu closes while the pointer rests on its enabled title, the bar still takes it for
    // open, and the next click closes it again.
    Connections {
        target: title.menu

        function onAboutToHide() {
            title.enabled = false
            enabling.start()
        }
    }
    Timer {
        id: enabling

        interval: 0
        onTriggered: title.enabled = true
    }
}

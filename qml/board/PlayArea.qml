import QtQuick

// The area that balls are placed in. It follows its parent's size, and says so first, so that the
// balls can jump to their new places rather than glide.
Item {
    id: playArea

    readonly property size wanted: Qt.size(parent?.width ?? 0, parent?.height ?? 0)
    property bool resizing: true

    function follow() {
        resizing = true
        width = wanted.width
        height = wanted.height
        calm.restart()
    }

    onWantedChanged: follow()
    Component.onCompleted: follow()

    Timer {
        id: calm

        interval: 60
        onTriggered: playArea.resizing = false
    }
}

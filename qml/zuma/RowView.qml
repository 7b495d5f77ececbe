import QtQuick
import QtQuick.Controls
import Marblewise

// Zooms and scrolls a long row. It lies over the row's groove.
Item {
    id: view

    required property Groove groove
    readonly property int hiddenLines: groove.geometry.lines - groove.geometry.linesShown

    function zoomBy(steps: real) {
        const before = groove.geometry
        const middle = (before.firstShown + before.linesShown / 2) / before.lines
        groove.zoom = Math.max(1, Math.min(4, groove.zoom * Math.pow(1.25, steps)))
        groove.firstLine = Math.round(middle * groove.geometry.lines - groove.geometry.linesShown / 2)
    }

    WheelHandler {
        // A touchpad gives small parts of a step.
        property real steps: 0

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => {
            steps += event.angleDelta.y / 120
            const whole = Math.trunc(steps)
            steps -= whole
            if (event.modifiers & Qt.ControlModifier)
                view.zoomBy(whole)
            else
                view.groove.firstLine = view.groove.geometry.firstShown - whole
        }
    }
    Shortcut {
        sequences: ["Ctrl++", "Ctrl+="]
        enabled: view.visible
        onActivated: view.zoomBy(1)
    }
    Shortcut {
        sequence: "Ctrl+-"
        enabled: view.visible
        onActivated: view.zoomBy(-1)
    }
    ScrollBar {
        objectName: "rowScroll"
        x: parent.width + 2
        height: parent.height
        visible: view.hiddenLines > 0
        policy: ScrollBar.AlwaysOn
        size: view.groove.geometry.linesShown / view.groove.geometry.lines
        position: view.groove.geometry.firstShown / view.groove.geometry.lines
        onPositionChanged: {
            if (pressed)
                view.groove.firstLine = Math.round(position * view.groove.geometry.lines)
        }
    }
    Row {
        anchors.right: parent.right
        y: parent.height
        visible: view.groove.geometry.lines > 1 || view.groove.zoom > 1

        IconButton {
            implicitHeight: 28
            glyph: "minus"
            text: qsTr("Zoom out (Ctrl+-)")
            enabled: view.groove.zoom > 1
            onClicked: view.zoomBy(-1)
        }
        IconButton {
            objectName: "zoomIn"
            implicitHeight: 28
            glyph: "plus"
            text: qsTr("Zoom in (Ctrl++)")
            enabled: view.groove.zoom < 4
            onClicked: view.zoomBy(1)
        }
    }
}

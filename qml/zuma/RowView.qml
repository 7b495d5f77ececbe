import QtQuick
import QtQuick.Controls
import Marblewise

// The part of the board for the row: it lays the track out there, and zooms and scrolls a long one.
Item {
    id: view

    required property int room
    property real zoom: 1
    property int firstLine: 0
    readonly property trackGeometry track: Art.rowTrack(room, Qt.rect(x, y, width, height), zoom, firstLine)

    function zoomBy(steps: real) {
        const middle = (track.firstShown + track.linesShown / 2) / track.lines
        zoom = Math.max(1, Math.min(4, zoom * Math.pow(1.25, steps)))
        firstLine = Math.round(middle * track.lines - track.linesShown / 2)
    }

    function scrollTo(place: real) {
        if (track.visibilityOf(place) === 0)
            firstLine = track.lineOf(place) - Math.floor(track.linesShown / 2)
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
                view.firstLine = view.track.firstShown - whole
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
        visible: size < 1
        policy: ScrollBar.AlwaysOn
        size: view.track.linesShown / view.track.lines
        position: view.track.firstShown / view.track.lines
        onPositionChanged: {
            if (pressed)
                view.firstLine = Math.round(position * view.track.lines)
        }
    }
    Row {
        anchors.right: parent.right
        y: parent.height
        visible: view.track.lines > 1 || view.zoom > 1

        IconButton {
            implicitHeight: 28
            glyph: "minus"
            text: qsTr("Zoom out (Ctrl+-)")
            enabled: view.zoom > 1
            onClicked: view.zoomBy(-1)
        }
        IconButton {
            objectName: "zoomIn"
            implicitHeight: 28
            glyph: "plus"
            text: qsTr("Zoom in (Ctrl++)")
            enabled: view.zoom < 4
            onClicked: view.zoomBy(1)
        }
    }
}

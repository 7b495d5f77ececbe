import QtQuick
import Marblewise

// The glass and its number. The balls are the board's.
Item {
    id: tube

    required property int index
    required property Rack rack
    property int capacity
    property bool lit: false
    property bool aimed: false
    property bool highlighted: false
    property bool finished: false
    property bool faulty: false
    property string contents

    readonly property real wall: Math.max(2, Math.round(rack.ballSize * 0.07))
    readonly property color edge: faulty ? Theme.bad : lit || aimed ? Theme.accent : Theme.glass

    signal chosen

    function shake() {
        shaking.restart()
    }

    objectName: `tube ${index + 1}`
    x: rack.xOf(index) - width / 2
    y: rack.floorOf(index) + wall - height
    width: 2 * Math.ceil(rack.ballSize / 2) + 2 * wall
    height: Math.round((capacity + 0.22) * rack.ballSize) + wall
    transform: Translate { id: nudge }
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Tube %1: %2").arg(index + 1).arg(contents || qsTr("empty"))
    Accessible.onPressAction: chosen()

    SequentialAnimation {
        id: shaking

        loops: 2
        NumberAnimation { target: nudge; property: "x"; to: 4; duration: Theme.quick / 3 }
        NumberAnimation { target: nudge; property: "x"; to: -4; duration: Theme.quick / 2 }
        NumberAnimation { target: nudge; property: "x"; to: 0; duration: Theme.quick / 3 }
    }

    // A capsule with its top cut off.
    Item {
        anchors.fill: parent
        clip: true

        Rectangle {
            y: -radius
            width: tube.width
            height: tube.height + radius
            radius: width / 2
            color: Theme.tint(tube.lit ? Theme.accent : Theme.glass, tube.lit ? (tube.aimed ? 0.34 : 0.18) : 0.12)
            border.color: Theme.tint(tube.edge, tube.lit || tube.aimed || tube.faulty ? 1 : 0.6)
            border.width: Math.max(1, tube.wall / 2)
        }
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -height / 2
        width: tube.width + 2 * tube.wall
        height: Math.max(3, tube.wall * (tube.finished ? 2.4 : 1.4))
        radius: height / 2
        color: tube.finished && !tube.aimed ? Theme.good : tube.edge
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: tube.height + tube.rack.ballSize * 0.08
        height: Math.max(14, Math.min(26, tube.rack.ballSize * 0.5))
        width: height * 1.5
        radius: height / 2
        color: tube.highlighted || tube.aimed ? Theme.accent : "transparent"

        PlainText {
            anchors.centerIn: parent
            text: tube.index + 1
            color: tube.highlighted || tube.aimed ? Theme.accentInk : Theme.faint
            font.pixelSize: Math.max(11, parent.height * 0.68)
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
    }
}

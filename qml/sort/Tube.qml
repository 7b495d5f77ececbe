import QtQuick
import Marblewise

// The glass and its number. The balls are the board's.
Item {
    id: tube

    required property int index
    required property rackGeometry rack
    property bool lit: false
    property bool aimed: false
    property bool highlighted: false
    property point offset
    property bool poured: false
    property bool faulty: false
    property string contents
    property string marks

    readonly property rect glass: rack.glass(index)
    readonly property color tint: Theme.tint(lit ? Theme.accent : Theme.glass, lit && aimed ? 0.6 : lit ? 0.35 : 0.22)
    readonly property color edge: faulty ? Theme.bad : lit || aimed ? Theme.accent : Theme.glass

    signal chosen

    function shake() {
        shaking.restart()
    }

    objectName: `tube ${index + 1}`
    x: glass.x
    y: glass.y
    width: glass.width
    height: glass.height
    transform: Translate { id: nudge }
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Tube %1: %2").arg(index + 1).arg(contents || qsTr("empty"))
    Accessible.description: marks
    Accessible.onPressAction: chosen()

    SequentialAnimation {
        id: shaking

        loops: 2
        NumberAnimation { target: nudge; property: "x"; to: 4; duration: Theme.quick / 3 }
        NumberAnimation { target: nudge; property: "x"; to: -4; duration: Theme.quick / 2 }
        NumberAnimation { target: nudge; property: "x"; to: 0; duration: Theme.quick / 3 }
    }

    Image {
        visible: !tube.poured
        transform: Translate { x: tube.offset.x; y: tube.offset.y }
        anchors.fill: parent
        anchors.margins: -Math.round(tube.width / 6)
        source: `image://glass/${tube.tint.toString().slice(1)}/${tube.edge.toString().slice(1)}`
        sourceSize.width: width
        sourceSize.height: height
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: tube.rack.numberCentre(tube.index).y - tube.y - height / 2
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

import QtQuick
import Marblewise

// A place in the row for the ball that is held.
Item {
    id: gap

    required property int index
    required property Lane lane

    signal chosen

    x: lane.xOf(index) - width / 2
    y: lane.yOf(index) - height / 2
    width: lane.ballSize
    height: width
    Accessible.role: Accessible.Button
    Accessible.name: index === 0 ? qsTr("Gap at the front") : qsTr("Gap after ball %1").arg(index)
    Accessible.onPressAction: chosen()
}

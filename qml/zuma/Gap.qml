import QtQuick
import Marblewise

// A place in the row for the ball that is held.
Item {
    id: gap

    required property int index
    required property Groove groove
    required property Coach coach
    // The gap that stands open, or -1. Those after it are a ball further on.
    required property int aim

    readonly property int next: index + (aim >= 0 && index > aim ? 1 : 0)

    signal chosen

    x: groove.xOf(next) - (index === aim ? width / 2 : width)
    y: groove.yOf(next) - height / 2
    z: 3
    visible: groove.geometry.shows(next)
    width: groove.ballSize
    height: width
    Accessible.role: Accessible.Button
    Accessible.name: index === 0 ? qsTr("Gap at the front") : qsTr("Gap after ball %1").arg(index)
    Accessible.onPressAction: chosen()

    GradeMark {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -height * 0.7
        size: Math.max(14, Math.min(26, gap.width * 0.42))
        coach: gap.coach
        place: gap.index
    }
}

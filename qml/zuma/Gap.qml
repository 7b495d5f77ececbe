import QtQuick
import Marblewise

// A place in the row for the ball that is held.
Item {
    id: gap

    required property int number
    required property trackGeometry track
    required property int count
    required property Coach coach
    // The gap that stands open, or -1. The others make way with their balls.
    required property int aim

    readonly property real place: number - 0.5 + (aim < 0 ? 0 : Math.sign(number - aim) / 2)
    readonly property point centre: track.centreOf(place, count)
    readonly property point above: track.beside(place, count, number === aim ? 0.72 : 0.56)

    signal chosen

    x: centre.x - width / 2
    y: centre.y - height / 2
    z: 3
    width: track.ballSize
    height: width
    Accessible.role: Accessible.Button
    Accessible.name: number === 0 ? qsTr("Gap at the front") : qsTr("Gap after ball %1").arg(number)
    Accessible.onPressAction: chosen()

    GradeMark {
        x: gap.above.x - gap.x - size / 2
        y: gap.above.y - gap.y - size / 2
        size: Math.max(14, Math.min(26, gap.width * 0.42))
        coach: gap.coach
        place: gap.number
    }
}

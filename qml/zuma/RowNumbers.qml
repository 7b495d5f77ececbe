pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

// The moves count balls, so the row is numbered: every ball, or every fifth.
Repeater {
    id: numbers

    required property trackGeometry track
    required property int balls
    // The gap that stands open, or -1. A number stays with its ball.
    required property int aim
    readonly property int stride: track.ballSize >= 40 ? 1 : 5

    model: Math.floor(balls / stride)

    PlainText {
        required property int index
        readonly property int slot: (index + 1) * numbers.stride - 1
        readonly property real place: slot + (numbers.aim < 0 ? 0 : slot < numbers.aim ? -0.5 : 0.5)
        readonly property point centre: numbers.track.numberAt(place, numbers.balls)

        objectName: `place ${slot + 1}`
        x: centre.x - width / 2
        y: centre.y - height / 2
        visible: numbers.track.visibilityOf(place) === 1
        text: slot + 1
        color: Theme.faint
        font.pixelSize: Math.max(10, 7 + numbers.track.ballSize * 0.1)
        Accessible.ignored: true
    }
}

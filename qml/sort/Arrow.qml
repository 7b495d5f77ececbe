import QtQuick
import Marblewise

// Points from one tube into another, along the aisles so that it hides no ball.
Canvas {
    id: arrow

    required property Rack rack
    required property int fromTube
    required property int toTube
    readonly property color ink: Theme.accent
    readonly property real head: Math.max(8, rack.ballSize * 0.36)
    readonly property var corners: fromTube >= 0 && toTube >= 0 ? route() : []

    function route(): var {
        const from = rack.mouthOf(fromTube), to = rack.mouthOf(toTube), size = rack.ballSize
        const groove = tube => rack.floorOf(tube) - (rack.tallest + 1.15) * size
        const points = [Qt.point(from.x, from.y + size * 0.4), Qt.point(from.x, groove(fromTube))]
        if (groove(fromTube) !== groove(toTube)) {
            // The aisle runs beside the upper of the two tubes.
            const upper = groove(fromTube) < groove(toTube) ? from : to, lower = upper === from ? to : from
            const aisle = upper.x + (lower.x < upper.x ? -1 : 1) * rack.pitch / 2
            points.push(Qt.point(aisle, groove(fromTube)), Qt.point(aisle, groove(toTube)))
        }
        points.push(Qt.point(to.x, groove(toTube)), Qt.point(to.x, to.y + size * 0.45))
        return points
    }

    onCornersChanged: requestPaint()
    onInkChanged: requestPaint()
    onPaint: {
        const pen = getContext("2d")
        pen.reset()
        if (corners.length === 0)
            return
        const tip = corners[corners.length - 1]
        // The point a little way from a corner towards its neighbour.
        const near = (corner, other) => {
            const length = Math.hypot(other.x - corner.x, other.y - corner.y)
            const part = length > 0 ? Math.min(0.5, head / length) : 0
            return [corner.x + (other.x - corner.x) * part, corner.y + (other.y - corner.y) * part]
        }
        pen.lineCap = "round"
        pen.strokeStyle = ink
        pen.lineWidth = head * 0.28
        pen.moveTo(corners[0].x, corners[0].y)
        for (let at = 1; at + 1 < corners.length; ++at) {
            const before = near(corners[at], corners[at - 1]), after = near(corners[at], corners[at + 1])
            pen.lineTo(before[0], before[1])
            pen.quadraticCurveTo(corners[at].x, corners[at].y, after[0], after[1])
        }
        pen.lineTo(tip.x, tip.y - head * 0.8)
        pen.stroke()
        pen.fillStyle = ink
        pen.beginPath()
        pen.moveTo(tip.x, tip.y)
        pen.lineTo(tip.x - head * 0.6, tip.y - head)
        pen.lineTo(tip.x + head * 0.6, tip.y - head)
        pen.fill()
    }
}

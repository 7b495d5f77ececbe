import QtQuick
import Marblewise

// Points from the top of one tube into another.
Canvas {
    id: arrow

    required property point from
    required property point to
    required property real ballSize
    readonly property color ink: Theme.accent

    onFromChanged: requestPaint()
    onToChanged: requestPaint()
    onInkChanged: requestPaint()
    onVisibleChanged: requestPaint()
    onPaint: {
        const pen = getContext("2d")
        const head = Math.max(8, ballSize * 0.36), rise = ballSize * 1.05
        const tip = to.y + ballSize * 0.42, tail = from.y + ballSize * 0.42
        // Tubes one above the other need a bow to the side, or the line would hide in the glass.
        const bow = Math.abs(to.x - from.x) < ballSize ? ballSize * 1.6 : 0
        pen.reset()
        pen.lineCap = "round"
        for (const [style, width] of [[Theme.ground, head * 0.62], [ink, head * 0.32]]) {
            pen.strokeStyle = style
            pen.lineWidth = width
            pen.beginPath()
            pen.moveTo(from.x, tail)
            pen.bezierCurveTo(from.x + bow, tail - rise, to.x + bow / 2, tip - head - rise, to.x, tip - head)
            pen.stroke()
        }
        pen.fillStyle = ink
        pen.beginPath()
        pen.moveTo(to.x, tip)
        pen.lineTo(to.x - head * 0.65, tip - head * 1.05)
        pen.lineTo(to.x + head * 0.65, tip - head * 1.05)
        pen.fill()
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

// A groove that holds balls side by side, wrapped like text. It gives places in its parent's terms.
Item {
    id: groove

    // The balls in it now, and how many it is sized for, so that they keep their size in play.
    required property int count
    required property int room
    property real largest: 96
    // From one line to the next, in balls.
    required property real spacing
    property bool numbered: false
    property bool lit: false

    property real zoom: 1
    property int firstLine: 0

    // Below a certain size the numbers would have no room, so a long row scrolls.
    readonly property grooveGeometry geometry: Art.groove(room, numbered ? 28 : 0, largest, spacing,
                                                          Qt.rect(x, y, width, height), zoom, firstLine)
    readonly property real ballSize: geometry.ballSize

    function xOf(slot: int): real {
        return geometry.centreOf(slot, count).x
    }
    function yOf(slot: int): real {
        return geometry.centreOf(slot, count).y
    }
    function slotUnder(at: point): int {
        const slot = geometry.slotNear(at, count)
        const hit = Math.max(Math.abs(at.x - xOf(slot)), Math.abs(at.y - yOf(slot))) <= ballSize * 0.6
        return count > 0 && hit ? slot : -1
    }

    function scrollTo(slot: int) {
        if (slot >= 0 && !geometry.shows(slot))
            firstLine = geometry.lineOf(slot) - Math.floor(geometry.linesShown / 2)
    }

    function reaches(at: point): bool {
        const reach = Math.max(ballSize * 1.2, 36)
        return at.y > geometry.outlineOf(geometry.firstShown).top + ballSize * 0.62 - reach
            && at.y < geometry.outlineOf(geometry.firstShown + geometry.linesShown - 1).bottom - ballSize * 0.62 + reach
            && at.x > x - reach && at.x < x + width + reach
    }

    Repeater {
        model: groove.geometry.linesShown

        Rectangle {
            required property int index

            readonly property rect outline: groove.geometry.outlineOf(groove.geometry.firstShown + index)

            x: outline.x - groove.x
            y: outline.y - groove.y
            width: outline.width
            height: outline.height
            radius: height / 2
            border.color: groove.lit ? Theme.tint(Theme.accent, 0.7) : Theme.line
            gradient: Gradient {
                GradientStop { position: 0; color: Theme.groove }
                GradientStop { position: 1; color: Theme.grooveLow }
            }
        }
    }

    // The moves count balls, so the row is numbered: every ball, or every fifth.
    Repeater {
        readonly property int stride: groove.ballSize >= 52 ? 1 : 5

        id: numbers
        model: groove.numbered ? Math.floor(groove.count / stride) : 0

        PlainText {
            required property int index
            readonly property int slot: (index + 1) * numbers.stride - 1

            x: groove.xOf(slot) - groove.x - width / 2
            y: groove.yOf(slot) - groove.y + groove.ballSize * 0.62 + (groove.ballSize >= 44 ? 2 : -1)
            objectName: `place ${slot + 1}`
            visible: groove.geometry.shows(slot)
            text: slot + 1
            color: Theme.faint
            font.pixelSize: Math.max(10, groove.ballSize * 0.16)
            Accessible.ignored: true
        }
    }
}

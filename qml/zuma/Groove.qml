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
    property bool numbered: false
    property bool lit: false

    readonly property real lineSpacing: numbered ? 1.62 : 1.36
    readonly property real ballSize: fittingSize(Math.max(room, 1), width, height)
    readonly property int widest: Math.max(1, Math.floor(width / ballSize - 0.3))
    readonly property int lines: Math.max(1, Math.ceil(room / widest))
    readonly property int perLine: Math.max(1, Math.ceil(room / lines))
    readonly property real pitch: ballSize * lineSpacing
    readonly property real firstLineY: y + (height - (lines - 1) * pitch) / 2
    readonly property real firstSlotX: x + (width - ((lines > 1 ? perLine : count) - 1) * ballSize) / 2

    function fittingSize(balls: int, across: real, down: real): real {
        let best = 4
        for (let tried = 1; tried <= 24; ++tried) {
            const size = Math.min(largest, across / (Math.ceil(balls / tried) + 0.31),
                                  down / (tried * lineSpacing))
            // One more line has to be worth it, the more so where one line is easy to read.
            if (size > best * 1.08)
                best = size
            if (tried === 1 && size >= 40)
                break
        }
        return Math.floor(best)
    }

    function xOf(slot: int): real {
        return firstSlotX + (slot % perLine) * ballSize
    }

    function yOf(slot: int): real {
        return firstLineY + Math.floor(slot / perLine) * pitch
    }

    // The nearest of `slots` places, as they would lie if there were that many.
    function slotNear(at: point, slots: int): int {
        const left = lines > 1 ? firstSlotX : x + (width - (slots - 1) * ballSize) / 2
        const line = Math.max(0, Math.min(lines - 1, Math.round((at.y - firstLineY) / pitch)))
        const column = Math.max(0, Math.min(perLine - 1, Math.round((at.x - left) / ballSize)))
        return Math.max(0, Math.min(slots - 1, line * perLine + column))
    }

    function slotUnder(at: point): int {
        const slot = slotNear(at, count)
        const hit = Math.max(Math.abs(at.x - xOf(slot)), Math.abs(at.y - yOf(slot))) <= ballSize * 0.6
        return count > 0 && hit ? slot : -1
    }

    function reaches(at: point): bool {
        const reach = Math.max(ballSize * 1.2, 36)
        return at.y > firstLineY - reach && at.y < firstLineY + (lines - 1) * pitch + reach
            && at.x > x - reach && at.x < x + width + reach
    }

    Repeater {
        model: groove.lines

        Rectangle {
            required property int index

            x: (groove.width - width) / 2
            y: groove.firstLineY - groove.y + index * groove.pitch - height / 2
            width: (groove.perLine + 0.24) * groove.ballSize
            height: 1.24 * groove.ballSize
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
        model: groove.numbered && groove.ballSize >= 28 ? Math.floor(groove.count / stride) : 0

        PlainText {
            required property int index
            readonly property int slot: (index + 1) * numbers.stride - 1

            x: groove.xOf(slot) - groove.x - width / 2
            y: groove.yOf(slot) - groove.y + groove.ballSize * 0.62 + (groove.ballSize >= 44 ? 2 : -1)
            text: slot + 1
            color: Theme.faint
            font.pixelSize: Math.max(10, groove.ballSize * 0.16)
            Accessible.ignored: true
        }
    }
}

import QtQuick
import Marblewise

// Where the tubes stand, in rows as on a phone. It gives places in its parent's terms.
Item {
    id: rack

    required property SortGame game
    readonly property int count: game.capacities.length
    readonly property int perRow: Math.max(1, game.tubesPerRow(count, Workspace.preferences.tubesPerRow))
    readonly property int rows: Math.max(1, Math.ceil(count / perRow))
    readonly property int tallest: Math.max(1, ...game.capacities, ...game.board.sizes)

    // In balls: room for a lifted ball above a tube, and for its number below.
    readonly property real headroom: 1.35
    readonly property real footroom: 0.7
    readonly property real ballSize: Math.max(4, Math.floor(Math.min(
        Math.max(76, height / 9), width / (perRow * 1.42), height / (rows * (tallest + headroom + footroom)))))
    readonly property real pitch: Math.floor(Math.min(width / perRow, ballSize * 2))
    readonly property real rowHeight: Math.floor(ballSize * (tallest + headroom + footroom))

    function xOf(tube: int): real {
        const inRow = Math.min(perRow, count - Math.floor(tube / perRow) * perRow)
        return Math.round(x + width / 2 + (tube % perRow - (inRow - 1) / 2) * pitch)
    }

    function floorOf(tube: int): real {
        return Math.round(y + (height - rows * rowHeight) / 2
            + (Math.floor(tube / perRow) + 1) * rowHeight - footroom * ballSize)
    }

    function seatOf(tube: int, slot: real): point {
        return Qt.point(xOf(tube), floorOf(tube) - (slot + 0.5) * ballSize)
    }

    // Where a ball hovers above the tube.
    function mouthOf(tube: int): point {
        return seatOf(tube, (game.capacities[tube] ?? 0) + 0.3)
    }

    function tubeAt(at: point): int {
        for (let tube = 0; tube < count; ++tube) {
            const above = floorOf(tube) + footroom * ballSize - at.y
            if (Math.abs(at.x - xOf(tube)) <= pitch / 2 && above >= 0 && above < rowHeight)
                return tube
        }
        return -1
    }

    function slotAt(tube: int, at: point): int {
        return Math.max(0, Math.floor((floorOf(tube) - at.y) / ballSize))
    }
}

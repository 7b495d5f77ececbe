pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Marblewise

// The line from left to right, with a bar at each move that wasted some, and a full one at a loss.
AbstractButton {
    id: graph

    required property Game game
    readonly property list<int> slips: game.review.slips
    readonly property list<int> wasted: game.review.wasted
    readonly property real pitch: width / Math.max(1, game.timeline.length)
    readonly property int most: Math.max(3, ...Array.from(wasted))

    objectName: "costGraph"
    implicitHeight: 30
    focusPolicy: Qt.NoFocus
    text: game.review.summary
    onPressed: game.timeline.seek(Math.floor(pressX / pitch) + 1)
    Accessible.role: Accessible.Chart
    background: Rectangle {
        radius: 4
        color: Theme.ground
    }

    Rectangle {
        y: graph.height - height
        width: graph.pitch * graph.game.review.judged
        height: 2
        color: Theme.glass
    }
    Repeater {
        model: graph.slips.length

        Rectangle {
            required property int index
            readonly property int cost: graph.wasted[index] ?? 0

            objectName: `slip ${graph.slips[index] + 1}`
            x: ((graph.slips[index] ?? 0) + 0.5) * graph.pitch - width / 2
            y: graph.height - height
            width: Math.max(2, Math.min(14, graph.pitch - 1))
            height: graph.height * (cost === 0 ? 1 : 0.8 * cost / graph.most)
            color: cost === 0 ? Theme.bad : Theme.caution
        }
    }
    Rectangle {
        x: Math.max(0, graph.pitch * graph.game.timeline.cursor - width)
        width: 2
        height: graph.height
        color: Theme.accent
    }
}

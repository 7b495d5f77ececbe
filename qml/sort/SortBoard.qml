pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

Board {
    id: board

    required property SortGame game
    readonly property SortInput input: sortInput
    readonly property SortEditor editor: game.sortEditor
    readonly property int perRow: tubeRack.perRow
    readonly property Pointing pointing: Pointing {
        game: board.game
        muted: sortInput.holding
    }
    readonly property list<int> sizes: game.board.sizes
    readonly property list<int> capacities: game.capacities
    readonly property list<int> finished: editor.active ? [] : game.finishedTubes
    readonly property list<string> suspects: editor.active ? editor.suspects : []

    function contentsOf(tube: int): string {
        const names = []
        for (let slot = 0; slot < game.board.sizes[tube]; ++slot)
            names.push(game.board.nameOf(game.board.symbolOf(game.board.pieceAt(tube, slot))))
        return names.join(", ")
    }

    objectName: "sortBoard"
    Accessible.name: qsTr("Ball Sort board")
    Accessible.description: qsTr("Type the number of one tube and then of another.")
    onKeyPressed: event => event.accepted = keys.press(event.key, event.text)

    SortKeys {
        id: keys

        input: sortInput
    }

    PlayArea {
        id: playArea

        Rack {
            id: tubeRack

            anchors.fill: parent
            anchors.margins: Theme.gap
            game: board.game
        }
        SortInput {
            id: sortInput

            anchors.fill: parent
            game: board.game
            rack: tubeRack
            onTouched: board.forceActiveFocus()
            onDeclined: tube => (tubes.itemAt(tube) as Tube).shake()
        }
        Repeater {
            id: tubes

            model: tubeRack.count

            Tube {
                id: tube

                rack: tubeRack
                capacity: board.capacities[index] ?? 1
                lit: Array.from(sortInput.targets).includes(index)
                aimed: board.editor.active ? board.editor.cursorTube === index : sortInput.aim === index || board.game.uncoveredTube === index
                highlighted: index === board.pointing.fromHolder || index === board.pointing.toHolder
                finished: Array.from(board.finished).includes(index)
                faulty: board.sizes[index] > capacity
                contents: board.contentsOf(index)
                onChosen: sortInput.choose(index)

                GradeMark {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: -height - 6
                    size: Math.max(16, Math.min(28, tubeRack.ballSize * 0.55))
                    coach: board.game.coach
                    place: tube.index
                }
            }
        }
        Repeater {
            model: board.game.board

            SortPiece {
                readonly property bool held: sortInput.holds(holder, slot)
                // Counted from the top of the handful.
                readonly property int depth: held ? sortInput.fromSlot + sortInput.count - 1 - slot : 0

                game: board.game
                size: tubeRack.ballSize
                lifted: held && (sortInput.dragging || !board.editor.active)
                mouth: tubeRack.mouthOf(holder)
                seat: !lifted ? tubeRack.seatOf(holder, slot)
                    : sortInput.dragging ? Qt.point(sortInput.pointer.x, sortInput.pointer.y + depth * size * 0.45)
                    : Qt.point(mouth.x, mouth.y + depth * size)
                arcs: !board.editor.active
                travelTime: Theme.still || playArea.resizing || (held && sortInput.dragging) ? 0
                          : board.game.timeline.travelTime * 1.3
                doubtful: Array.from(Workspace.screenshot.doubtfulPieces).includes(pieceId)
                suspect: Array.from(board.suspects).includes(symbol)
            }
        }
        Rectangle {
            readonly property point seat: tubeRack.seatOf(board.editor.cursorTube, board.editor.cursorSlot)

            objectName: "slotCursor"
            visible: board.editor.active && sortInput.brush === ""
            x: seat.x - width / 2
            y: seat.y - height / 2
            z: 2
            width: tubeRack.ballSize * 1.04
            height: width
            radius: width / 2
            color: "transparent"
            border.color: Theme.accent
            border.width: 3
        }
        Arrow {
            objectName: "highlightMark"
            anchors.fill: parent
            z: 3
            visible: board.pointing.toHolder >= 0
            rack: tubeRack
            fromTube: board.pointing.fromHolder
            toTube: board.pointing.toHolder
        }
        CarriedBall {
            game: board.game
            dragArea: sortInput
            size: tubeRack.ballSize
        }
    }
}

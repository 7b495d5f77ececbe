pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

Board {
    id: board

    required property ZumaGame game
    readonly property Grip grip: hands
    readonly property bool editing: game.editor.active
    readonly property int travelTime: Theme.still || stage.resizing ? 0
                                    : hands.holding || editing ? Theme.quick : game.timeline.travelTime
    readonly property Pointing pointing: Pointing {
        game: board.game
        muted: hands.holding
    }
    // The most balls that row and hand have held, and a little more.
    property int rowRoom: 0
    property int handRoom: 0

    function makeRoom() {
        const rowSize = hands.sizeOf(0), handSize = hands.sizeOf(1)
        if (editing || rowSize >= rowRoom)
            rowRoom = Math.max(8, rowSize + 2)
        handRoom = editing ? Math.max(5, handSize + 1) : Math.max(handRoom, handSize, 1)
    }

    objectName: "zumaBoard"
    Accessible.name: qsTr("Zuma board")
    Accessible.description: hands.toHolder === 0
        ? qsTr("Holding %1 at gap %2").arg(game.board.nameOf(hands.symbol)).arg(hands.toSlot)
        : qsTr("Type a ball's letter, choose a gap with Left and Right, and press Enter.")
    onKeyPressed: event => event.accepted = hands.pressKey(event.key, event.text)
    Component.onCompleted: makeRoom()

    Connections {
        target: board.game.board

        function onModelAboutToBeReset() {
            board.rowRoom = 0
            board.handRoom = 0
        }
        function onSceneChanged() {
            board.makeRoom()
        }
    }

    Stage {
        id: stage

        Lane {
            id: rowLane

            x: Theme.margin
            y: Theme.margin
            width: stage.width - 2 * Theme.margin
            height: handLane.y - y - 30
            count: hands.shownCount(0)
            room: board.rowRoom
            largest: Math.max(84, stage.height / 6)
            numbered: true
            lit: hands.toHolder === 0
        }
        Lane {
            id: handLane

            x: Theme.margin
            y: stage.height - height - Theme.margin
            width: rowLane.width
            height: stage.height * (board.handRoom > 60 ? 0.3 : 0.24)
            count: hands.shownCount(1)
            room: board.handRoom
            largest: Math.min(Math.max(56, stage.height / 8), Math.max(44, rowLane.ballSize * 1.2))
            lit: hands.toHolder === 1
        }
        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            y: handLane.firstLineY - handLane.ballSize * 0.62 - height - 5
            text: qsTr("Hand: %n ball(s)", "", hands.sizeOf(1))
            color: Theme.faint
            font.pixelSize: Theme.smallFont
        }
        ZumaHands {
            id: hands

            anchors.fill: parent
            game: board.game
            row: rowLane
            hand: handLane
            onTouched: board.forceActiveFocus()
        }
        Ball {
            readonly property Lane lane: hands.laneOf(hands.toHolder)

            objectName: "ghost"
            visible: hands.toHolder >= 0
            source: visible ? board.game.board.artOf(hands.symbol) : ""
            size: lane.ballSize
            x: lane.xOf(hands.toSlot) - size / 2
            y: lane.yOf(hands.toSlot) - size / 2
            opacity: 0.45
        }
        Repeater {
            model: board.game.board

            ZumaPiece {
                id: piece

                readonly property Lane lane: holder === 0 ? rowLane : handLane
                readonly property int place: hands.shownSlot(holder, slot)

                lifted: hands.piece === pieceId
                carried: lifted && hands.dragging
                cued: holder === 1 && symbol === board.pointing.symbol
                size: carried && hands.toHolder >= 0 ? hands.laneOf(hands.toHolder).ballSize : lane.ballSize
                travelTime: board.travelTime

                // A ball that has gone stays where it was while it fades.
                Binding on x {
                    when: piece.present
                    value: piece.carried ? hands.pointer.x : piece.lane.xOf(piece.place)
                    restoreMode: Binding.RestoreNone
                }
                Binding on y {
                    when: piece.present
                    value: piece.carried ? hands.pointer.y : piece.lane.yOf(piece.place)
                    restoreMode: Binding.RestoreNone
                }
            }
        }
        Repeater {
            model: hands.holding && !board.editing ? hands.sizeOf(0) + 1 : 0

            Gap {
                lane: rowLane
                coach: board.game.coach
                aim: hands.toHolder === 0 ? hands.toSlot : -1
                onChosen: board.game.insert(hands.piece, index)
            }
        }
        Icon {
            readonly property int gap: Math.max(0, board.pointing.toSlot)

            objectName: "cueMark"
            visible: board.pointing.toSlot >= 0
            name: "pointer"
            color: Theme.accent
            size: Math.max(16, rowLane.ballSize * 0.45)
            x: rowLane.xOf(gap) - rowLane.ballSize / 2 - size / 2
            y: rowLane.yOf(gap) - rowLane.ballSize * 0.42 - size * 0.8
            z: 3
        }
        CarriedBall {
            game: board.game
            grip: hands
            size: rowLane.ballSize
        }
        Ending {
            anchors.horizontalCenter: parent.horizontalCenter
            y: (won ? rowLane.y + rowLane.height / 2 : handLane.y + handLane.height / 2) - height / 2
            z: 6
            game: board.game
            wonText: qsTr("Cleared in %n move(s)", "", board.game.timeline.cursor)
            stuckText: qsTr("Out of balls")
        }
    }
}

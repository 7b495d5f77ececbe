pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

Board {
    id: board

    required property ZumaGame game
    readonly property BallDragArea dragArea: input
    readonly property bool editing: game.editor.active
    readonly property int travelTime: Theme.still || playArea.resizing ? 0
                                    : input.holding || editing ? Theme.quick : game.timeline.travelTime
    // The most balls that row and hand have held, and a little more.
    property int rowRoom: 0
    property int handRoom: 0

    function makeRoom() {
        const rowSize = input.sizeOf(0), handSize = input.sizeOf(1)
        if (editing || rowSize >= rowRoom)
            rowRoom = Math.max(8, rowSize + 2)
        handRoom = editing ? Math.max(5, handSize + 1) : Math.max(handRoom, handSize, 1)
    }

    objectName: "zumaBoard"
    shownGame: game
    holding: input.holding
    Accessible.name: qsTr("Zuma board")
    Accessible.description: input.toHolder === 0
        ? qsTr("Holding %1 at gap %2").arg(game.board.nameOf(input.symbol)).arg(input.toSlot)
        : qsTr("Type a ball's letter, choose a gap with Left and Right, and press Enter.")
    onKeyPressed: event => event.accepted = input.pressKey(event.key, event.text)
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

    PlayArea {
        id: playArea

        Groove {
            id: rowGroove

            x: Theme.margin
            y: Theme.margin
            width: playArea.width - 2 * Theme.margin
            height: handGroove.y - y - 30
            count: input.shownCount(0)
            room: board.rowRoom
            largest: Math.max(84, playArea.height / 6)
            numbered: true
            lit: input.toHolder === 0
        }
        Groove {
            id: handGroove

            x: Theme.margin
            y: playArea.height - height - Theme.margin
            width: rowGroove.width
            height: playArea.height * (board.handRoom > 60 ? 0.3 : 0.24)
            count: input.shownCount(1)
            room: board.handRoom
            largest: Math.min(Math.max(56, playArea.height / 8), Math.max(44, rowGroove.ballSize * 1.2))
            lit: input.toHolder === 1
        }
        PlainText {
            anchors.horizontalCenter: parent.horizontalCenter
            y: handGroove.yOf(0) - handGroove.ballSize * 0.62 - height - 5
            text: board.game.zumaEditor.handText === "*" ? qsTr("Hand: any number of every colour")
                                                         : qsTr("Hand: %n ball(s)", "", input.sizeOf(1))
            color: Theme.faint
            font.pixelSize: Theme.smallFont
        }
        ZumaInput {
            id: input

            anchors.fill: parent
            game: board.game
            row: rowGroove
            hand: handGroove
            onTouched: board.forceActiveFocus()
        }
        Ball {
            readonly property Groove groove: input.grooveOf(input.toHolder)

            objectName: "ghost"
            visible: input.toHolder >= 0
            source: visible ? board.game.board.artOf(input.symbol) : ""
            size: groove.ballSize
            x: groove.xOf(input.toSlot) - size / 2
            y: groove.yOf(input.toSlot) - size / 2
            opacity: 0.45
        }
        Repeater {
            model: board.game.board

            ZumaPiece {
                id: piece

                readonly property Groove groove: holder === 0 ? rowGroove : handGroove
                readonly property int place: input.shownSlot(holder, slot)

                lifted: input.piece === pieceId
                carried: lifted && input.dragging
                highlighted: holder === 1 && symbol === board.game.highlight.symbol
                size: carried && input.toHolder >= 0 ? input.grooveOf(input.toHolder).ballSize : groove.ballSize
                travelTime: board.travelTime

                // A ball that has gone stays where it was while it fades.
                Binding on x {
                    when: piece.present
                    value: piece.carried ? input.pointer.x : piece.groove.xOf(piece.place)
                    restoreMode: Binding.RestoreNone
                }
                Binding on y {
                    when: piece.present
                    value: piece.carried ? input.pointer.y : piece.groove.yOf(piece.place)
                    restoreMode: Binding.RestoreNone
                }
            }
        }
        Repeater {
            model: input.holding && !board.editing ? input.sizeOf(0) + 1 : 0

            Gap {
                groove: rowGroove
                coach: board.game.coach
                aim: input.toHolder === 0 ? input.toSlot : -1
                onChosen: board.game.insert(input.piece, index)
            }
        }
        Icon {
            readonly property int gap: Math.max(0, board.game.highlight.toSlot)

            objectName: "highlightMark"
            visible: board.game.highlight.toSlot >= 0
            name: "pointer"
            color: Theme.accent
            size: Math.max(16, rowGroove.ballSize * 0.45)
            x: rowGroove.xOf(gap) - rowGroove.ballSize / 2 - size / 2
            y: rowGroove.yOf(gap) - rowGroove.ballSize * 0.42 - size * 0.8
            z: 3
        }
        CarriedBall {
            game: board.game
            dragArea: input
            size: rowGroove.ballSize
        }
        EndBanner {
            anchors.horizontalCenter: parent.horizontalCenter
            y: (won ? rowGroove.y + rowGroove.height / 2 : handGroove.y + handGroove.height / 2) - height / 2
            z: 6
            game: board.game
            wonText: qsTr("Cleared in %n move(s)", "", board.game.timeline.cursor)
            stuckText: qsTr("Out of balls")
        }
    }
}

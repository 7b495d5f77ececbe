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
    // The timeline tells of a wave's end only after its balls have gone.
    readonly property int wave: game.timeline.wave

    function makeRoom() {
        const rowSize = input.sizeOf(0), handSize = game.stacks.length || input.sizeOf(1)
        if (editing || rowSize >= rowRoom)
            rowRoom = Math.max(8, rowSize + 2)
        handRoom = editing ? Math.max(5, handSize + 1) : Math.max(handRoom, handSize, 1)
    }

    function pop(piece: ZumaPiece) {
        if (wave === 0)
            return
        popping.playAfter(`pop${Math.min(wave, 5)}`, 0)
        if (travelTime > 0 && piece.inView) {
            bursts.add(Qt.point(piece.x, piece.y), piece.size, game.board.fillOf(piece.symbol), wave, travelTime)
            shaking.reach = 2 * Math.min(wave - 1, 4)
            shaking.restart()
        }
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
            rowGroove.firstLine = 0
        }
        function onSceneChanged() {
            board.makeRoom()
        }
    }

    Connections {
        target: board.game.timeline

        function onMoveBegan() {
            landing.playAfter("drop", board.travelTime * 0.8)
        }
    }
    Connections {
        target: board.game

        function onHighlightChanged() {
            if (!board.game.timeline.playing)
                rowGroove.scrollTo(board.game.highlight.toSlot)
        }
    }
    LaterSound {
        id: landing
    }
    LaterSound {
        id: popping
    }
    // Each wave of a cascade after the first shakes the board a little more.
    SequentialAnimation {
        id: shaking

        property real reach

        NumberAnimation { target: shake; property: "y"; to: shaking.reach; duration: 40 }
        NumberAnimation { target: shake; property: "y"; to: 0; duration: 260; easing.type: Easing.OutElastic }
    }

    PlayArea {
        id: playArea

        transform: Translate { id: shake }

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
            spacing: 1.62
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
            spacing: input.stacks !== "" ? 1.7 : 1.36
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
        RowView {
            anchors.fill: rowGroove
            groove: rowGroove
        }
        Repeater {
            model: input.stacks.length

            PlainText {
                required property int index
                readonly property int count: input.inHand.split(input.stacks[index]).length - 1

                objectName: `stack ${input.stacks[index]}`
                x: handGroove.xOf(index) - width / 2
                y: handGroove.yOf(index) + handGroove.ballSize * 0.64
                text: `×${count}`
                color: count > 0 ? Theme.text : Theme.faint
                font.weight: Font.DemiBold
                font.pixelSize: Math.min(Theme.bodyFont, handGroove.ballSize * 0.4)
            }
        }
        Bursts {
            id: bursts

            z: 3
        }
        Ball {
            readonly property Groove groove: input.grooveOf(input.toHolder)

            objectName: "ghost"
            visible: input.toHolder >= 0
            art: visible ? board.game.board.artOf(input.symbol) : ""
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
                seat: carried ? input.pointer : groove.geometry.centreOf(place, groove.count)
                // Of a stack, only the top ball and the one below it.
                inView: holder === 0 ? groove.geometry.shows(slot) || lifted
                      : input.stacks === "" || input.inHand.slice(slot + 1).split(symbol).length <= 2
                onMovedChanged: rowGroove.scrollTo(moved ? slot : -1)
                onBurst: board.pop(piece)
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
            visible: board.game.highlight.toSlot >= 0 && rowGroove.geometry.shows(gap)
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

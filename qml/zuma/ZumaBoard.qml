pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

Board {
    id: board

    required property ZumaGame game
    readonly property BallDragArea dragArea: input
    readonly property bool editing: game.editor.active
    readonly property int travelTime: Theme.still ? 0 : input.holding || editing ? Theme.quick : game.timeline.travelTime
    readonly property trackGeometry row: rowView.track
    readonly property real handHeight: height * (game.handRoom > 60 ? 0.3 : 0.24)
    readonly property trackGeometry hand: Art.handTrack(
        game.handRoom, Qt.rect(rowView.x, height - handHeight - Theme.margin, rowView.width, handHeight), row.ballSize, input.stacks !== "")
    readonly property int openGap: input.toHolder === 0 ? input.toSlot : -1
    // The timeline tells of a wave's end only after its balls have gone.
    readonly property int wave: game.timeline.wave

    function pop(piece: ZumaPiece) {
        if (wave === 0)
            return
        popping.playAfter(`pop${Math.min(wave, 5)}`, 0)
        if (travelTime > 0 && piece.visible) {
            bursts.add(Qt.point(piece.x + piece.width / 2, piece.y + piece.width / 2), piece.width,
                       game.board.fillOf(piece.symbol), wave, travelTime)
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
    onOpenGapChanged: {
        if (openGap >= 0)
            rowView.scrollTo(openGap - 0.5)
    }

    Connections {
        target: board.game.board

        function onModelReset() {
            rowView.firstLine = 0
        }
        // The view follows what happens, and does not stay on track that has emptied.
        function onSceneChanged() {
            const busy = board.game.busySlot(), balls = board.game.board.sizes[0]
            if (busy >= 0 || balls <= board.row.firstGapShown)
                rowView.scrollTo(busy >= 0 ? busy : Math.max(0, balls - 1))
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
            if (!board.game.timeline.playing && board.game.highlight.toSlot >= 0)
                rowView.scrollTo(board.game.highlight.toSlot - 0.5)
        }
    }
    LaterSound {
        id: landing

        sounds: board.sounds
    }
    LaterSound {
        id: popping

        sounds: board.sounds
    }
    // Each wave of a cascade after the first shakes the board a little more.
    SequentialAnimation {
        id: shaking

        property real reach

        NumberAnimation { target: shake; property: "y"; to: shaking.reach; duration: 40 }
        NumberAnimation { target: shake; property: "y"; to: 0; duration: 260; easing.type: Easing.OutElastic }
    }

    ZumaArea {
        objectName: "playArea"
        anchors.fill: parent
        transform: Translate { id: shake }
        scene: board.game.board
        travelTime: board.travelTime
        row: board.row
        hand: board.hand
        stacks: input.stacks
        held: input.piece
        heldHasLeft: input.hasLeft
        dragging: input.dragging
        pointer: input.dragging ? input.pointer : Qt.point(0, 0)
        aimedHolder: input.toHolder
        aimedGap: input.toSlot

        Bed {
            track: board.row
            lit: input.toHolder === 0
        }
        Bed {
            track: board.hand
            lit: input.toHolder === 1
        }
        RowNumbers {
            track: board.row
            balls: input.countIn(0)
            aim: board.openGap
        }
        PlainText {
            anchors.horizontalCenter: parent.horizontalCenter
            y: board.hand.beside(0, 1, 0.62).y - height - 5
            text: board.game.zumaEditor.handText === "*" ? qsTr("Hand: any number of every colour")
                                                         : qsTr("Hand: %n ball(s)", "", input.sizeOf(1))
            color: Theme.faint
            font.pixelSize: Theme.smallFont
        }
        ZumaInput {
            id: input

            preferences: board.preferences
            sounds: board.sounds
            anchors.fill: parent
            game: board.game
            row: board.row
            hand: board.hand
            onTouched: board.forceActiveFocus()
        }
        RowView {
            id: rowView

            x: Theme.margin
            y: Theme.margin
            width: board.width - 2 * Theme.margin
            height: board.height - board.handHeight - 2 * Theme.margin - 30
            room: board.game.rowRoom
        }
        Repeater {
            model: input.stacks.length

            PlainText {
                required property int index
                readonly property int count: input.inHand.split(input.stacks[index]).length - 1
                readonly property point centre: board.hand.numberAt(index, input.stacks.length)

                objectName: `stack ${input.stacks[index]}`
                x: centre.x - width / 2
                y: centre.y - height / 2
                text: `×${count}`
                color: count > 0 ? Theme.text : Theme.faint
                font.weight: Font.DemiBold
                font.pixelSize: Math.min(Theme.bodyFont, board.hand.ballSize * 0.4)
            }
        }
        Bursts {
            id: bursts

            z: 3
        }
        Ball {
            readonly property trackGeometry track: input.toHolder === 1 ? board.hand : board.row
            readonly property point centre: track.centreOf(input.toSlot - 0.5, input.countIn(input.toHolder))

            objectName: "ghost"
            visible: input.toHolder >= 0 && track.visibilityOf(input.toSlot - 0.5) > 0
            art: visible ? board.game.board.artOf(input.symbol) : ""
            size: track.ballSize
            x: centre.x - size / 2
            y: centre.y - size / 2
            opacity: 0.45
        }
        Repeater {
            model: board.game.board

            ZumaPiece {
                id: piece

                ringed: input.piece === pieceId ? !input.dragging : holder === 1 && symbol === board.game.highlight.symbol
                onBurst: board.pop(piece)
            }
        }
        Repeater {
            model: input.holding && !board.editing ? Math.max(0, Math.min(board.row.lastGapShown, input.sizeOf(0)) - board.row.firstGapShown + 1) : 0

            Gap {
                required property int index

                number: board.row.firstGapShown + index
                track: board.row
                count: input.sizeOf(0)
                coach: board.game.coach
                aim: board.openGap
                onChosen: board.game.insert(input.piece, number)
            }
        }
        Icon {
            readonly property real place: board.game.highlight.toSlot - 0.5
            readonly property point tip: board.row.centreOf(place, input.sizeOf(0))
            readonly property point centre: board.row.beside(place, input.sizeOf(0), 0.56)

            objectName: "highlightMark"
            visible: board.game.highlight.toSlot >= 0 && board.row.visibilityOf(place) > 0
            name: "pointer"
            color: Theme.accent
            size: Math.max(16, board.row.ballSize * 0.45)
            x: centre.x - size / 2
            y: centre.y - size / 2
            z: 3
            rotation: Math.atan2(centre.x - tip.x, tip.y - centre.y) * 180 / Math.PI
        }
        CarriedBall {
            game: board.game
            dragArea: input
            size: board.row.ballSize
        }
        EndBanner {
            levels: board.levels
            anchors.horizontalCenter: parent.horizontalCenter
            y: (won ? rowView.y + rowView.height / 2 : board.height - Theme.margin - board.handHeight / 2) - height / 2
            z: 6
            game: board.game
            wonText: qsTr("Cleared in %n move(s)", "", board.game.timeline.cursor)
            stuckText: qsTr("Out of balls")
        }
    }

    component Bed: TrackBed {
        required property bool lit

        fill: Theme.groove
        rim: lit ? Theme.accent : Theme.tint(Theme.glass, 0.55)
        // An open gap moves the numbers to where the arrows are.
        arrows: lit ? "transparent" : Theme.faint
        front: Theme.accent
    }
}

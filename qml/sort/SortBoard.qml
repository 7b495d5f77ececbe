pragma ComponentBehavior: Bound
import QtQuick
import Marblewise

Board {
    id: board

    required property list<int> doubtfulPieces
    required property SortGame game
    readonly property SortInput input: sortInput
    readonly property SortEditor editor: game.sortEditor
    readonly property rackGeometry rack: Art.rack(game.capacities, game.board.sizes, game.rule, game.rows,
                                                  Qt.rect(Theme.gap, 0, width - 2 * Theme.gap, height))
    readonly property list<int> sizes: game.board.sizes
    readonly property list<int> capacities: game.capacities
    readonly property list<string> markTexts: game.markTexts
    // A reading that is being checked is changed only in its picture.
    readonly property bool frozen: editor.active && game.task === Game.Check
    property TubeMenu tubeMenu
    readonly property list<string> suspects: editor.active ? editor.suspects : []

    function contentsOf(tube: int): string {
        const names = []
        for (let slot = 0; slot < game.board.sizes[tube]; ++slot)
            names.push(game.board.nameOf(game.board.symbolOf(game.board.pieceAt(tube, slot))))
        return names.join(", ")
    }

    function openTubeMenu() {
        if (!tubeMenu)
            tubeMenu = menuMaker.createObject(board) as TubeMenu
        tubeMenu.x = rack.glass(editor.cursorTube).right + Theme.gap
        tubeMenu.y = rack.glass(editor.cursorTube).top
        tubeMenu.open()
    }

    objectName: "sortBoard"
    shownGame: game
    holding: sortInput.holding
    Accessible.name: qsTr("Ball Sort board")
    Accessible.description: qsTr("Type the number of one tube and then of another.")
    onKeyPressed: event => event.accepted = !frozen && keys.press(event.key, event.text)

    Component {
        id: menuMaker

        TubeMenu {
            game: board.game
            onClosed: board.forceActiveFocus()
        }
    }
    SortKeys {
        id: keys

        input: sortInput
    }

    SortArea {
        id: playArea

        objectName: "playArea"
        anchors.fill: parent
        scene: board.game.board
        travelTime: Theme.still || (board.game.tilts && !board.editor.active) ? 0 : board.game.timeline.travelTime
        rack: board.rack
        liquid: board.game.liquid
        drains: board.game.drains
        arcs: !board.editor.active
        heldTube: sortInput.fromTube
        liftedSlot: sortInput.fromSlot
        liftedCount: !sortInput.holdsTube && (sortInput.dragging || !board.editor.active) ? sortInput.count : 0
        tubeOffset: sortInput.tubeOffset
        dragging: sortInput.dragging
        pointer: sortInput.dragging ? sortInput.pointer : Qt.point(0, 0)
        onWidthChanged: pouring.stop()
        onHeightChanged: pouring.stop()

        SortInput {
            id: sortInput

            preferences: board.preferences
            sounds: board.sounds
            doubtfulPieces: board.doubtfulPieces
            anchors.fill: parent
            enabled: !board.frozen
            game: board.game
            rack: board.rack
            onTouched: board.forceActiveFocus()
            onDeclined: tube => (tubes.itemAt(tube) as Tube).shake()
            onMenuAsked: board.openTubeMenu()
        }
        Repeater {
            id: tubes

            model: board.capacities.length

            Tube {
                id: tube

                rack: board.rack
                lit: Array.from(sortInput.targets).includes(index)
                aimed: board.editor.active ? !board.frozen && board.editor.cursorTube === index : sortInput.aim === index || board.game.question.tube === index
                highlighted: index === board.game.highlight.fromHolder || index === board.game.highlight.toHolder
                offset: index === sortInput.fromTube ? sortInput.tubeOffset : Qt.point(0, 0)
                poured: index === pouring.fromTube
                z: offset.y !== 0 ? 3 : 0
                faulty: board.sizes[index] > board.capacities[index]
                contents: board.contentsOf(index)
                marks: board.markTexts[index] ?? ""
                onChosen: sortInput.choose(index)

                TubeMarksItem {
                    objectName: `marks ${tube.index + 1}`
                    // Not the tube's child, since it goes in front of the balls.
                    parent: playArea
                    z: tube.z + 2
                    visible: (!empty || capped > 0) && !tube.poured
                    game: board.game
                    tube: tube.index
                    glass: Qt.rect(tube.glass.x + tube.offset.x, tube.glass.y + tube.offset.y, tube.glass.width, tube.glass.height)
                    lifted: closed ? 0 : 1
                    capped: finished ? 1 : 0

                    Behavior on capped {
                        id: capping

                        enabled: !Theme.still && !board.editor.active

                        SequentialAnimation {
                            PauseAnimation { duration: capping.targetValue === 1 ? board.game.timeline.travelTime * Art.landing() : 0 }
                            NumberAnimation { duration: capping.targetValue === 1 ? Art.liftTime() : 0 }
                        }
                    }

                    Behavior on lifted {
                        id: lifting

                        enabled: !Theme.still && !board.editor.active

                        SequentialAnimation {
                            // The ball that opens the tube lands first.
                            PauseAnimation { duration: lifting.targetValue === 1 ? board.game.timeline.travelTime : 0 }
                            NumberAnimation { duration: Art.liftTime(); easing.type: Easing.InOutQuad }
                        }
                    }
                }
                GradeMark {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: -height - 6
                    size: Math.max(16, Math.min(28, board.rack.ballSize * 0.55))
                    coach: board.game.coach
                    place: tube.index
                }
            }
        }
        Repeater {
            model: board.game.board

            SortPiece {
                liquid: board.game.liquid
                carriedAlong: sortInput.holdsTube && holder === sortInput.fromTube
                poured: holder === pouring.fromTube || (holder === pouring.toTube && moved)
                doubtful: Array.from(board.doubtfulPieces).includes(pieceId)
                suspect: Array.from(board.suspects).includes(symbol)
            }
        }
        Pouring {
            id: pouring

            sounds: board.sounds
            z: 5
            game: board.game
            rack: board.rack
            input: sortInput
        }
        Rectangle {
            readonly property point seat: board.rack.centreOf(board.editor.cursorTube, board.editor.cursorSlot)

            objectName: "slotCursor"
            visible: board.game.task === Game.Edit && sortInput.brush === ""
            x: seat.x - width / 2
            y: seat.y - height / 2
            z: 2
            width: board.rack.ballSize * 1.04
            height: width
            radius: width / 2
            color: "transparent"
            border.color: Theme.accent
            border.width: 3
        }
        TubeArrow {
            objectName: "highlightMark"
            anchors.fill: parent
            z: 3
            visible: board.game.highlight.toHolder >= 0 && !pouring.visible
            rack: board.rack
            fromTube: board.game.highlight.fromHolder
            toTube: board.game.highlight.toHolder
            ink: Theme.accent
        }
        CarriedBall {
            game: board.game
            dragArea: sortInput
            size: board.rack.ballSize
        }
    }
}

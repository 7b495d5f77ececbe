import QtQuick
import Marblewise

// Turns the pointer into Ball Sort moves and edits.
BallDragArea {
    id: input

    required property list<int> doubtfulPieces
    required property SortGame game
    required property rackGeometry rack
    readonly property SortEditor editor: game.sortEditor
    // While editing: the colour that the pointer paints with, or empty.
    property string brush: ""

    // The balls held are `count` of `fromTube`, from `fromSlot` up.
    property int fromTube: -1
    property int fromSlot: -1
    property int count: 0
    property list<int> targets
    // The tube under the ball held, or under the keyboard's cursor.
    property int aim: -1

    // Under pour the whole tube is held: how far it is from its place, and was when it was let go.
    readonly property bool holdsTube: holding && game.tilts && !editor.active
    readonly property point tubeOffset: !holdsTube ? Qt.point(0, 0)
        : dragging ? Qt.point(pointer.x - origin.x, pointer.y - origin.y - 0.35 * rack.ballSize) : Qt.point(0, -0.35 * rack.ballSize)
    property point droppedAt

    signal declined(int tube)
    signal menuAsked

    function take(tube: int, slot: int, balls: int) {
        const id = game.board.pieceAt(tube, slot)
        if (id >= 0) {
            fromSlot = slot
            count = balls
            fromTube = tube
            targets = editor.active ? [] : game.targetsFrom(tube)
            hold(game.board.symbolOf(id), id)
            if (mapped && !editor.active)
                game.survey(tube)
        }
    }

    // A click on a tube, or its key: picks up, puts back, or moves.
    function choose(tube: int) {
        if (!holding) {
            if (tube < 0)
                return
            game.timeline.takeOver()
            const balls = game.pickUp(tube)
            if (balls > 0)
                take(tube, game.drains ? 0 : game.board.sizes[tube] - balls, balls)
            else if (game.board.sizes[tube] > 0 || game.markTexts[tube] !== "")
                declined(tube)
            return
        }
        droppedAt = tubeOffset
        if (tube >= 0 && tube !== fromTube && !game.move(fromTube, tube))
            declined(tube)
        droppedAt = Qt.point(0, 0)
        letGo()
    }

    function askForMenu(tube: int) {
        editor.moveCursor(tube, 0)
        menuAsked()
    }

    function paintAt(at: point) {
        const tube = rack.tubeAt(at)
        // A stroke through a slot that is free must not fill the tube at every twitch.
        if (tube >= 0 && rack.slotAt(tube, at) <= game.board.sizes[tube])
            editor.paint(brush, tube, rack.slotAt(tube, at))
    }

    function dropInEditor(at: point) {
        const tube = rack.tubeAt(at), id = piece, colour = symbol
        const slot = tube < 0 ? 0 : rack.slotAt(tube, at)
        if (tube < 0)
            editor.remove(id)
        else if (id >= 0)
            editor.move(id, tube, slot)
        else
            editor.paint(colour, tube, slot)
    }

    cursorShape: dragging ? Qt.ClosedHandCursor : rack.tubeAt(pointer) >= 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
    onHoldingChanged: {
        if (!holding) {
            game.coach.clearMap()
            fromTube = -1
            targets = []
        }
    }
    onTouched: at => {
        const tube = rack.tubeAt(at)
        aim = -1
        if (!editor.active) {
            if (!holding)
                choose(tube)
        } else if (tube >= 0 && at.y > rack.glass(tube).bottom) {
            askForMenu(tube)
        } else if (tube >= 0) {
            const slot = rack.slotAt(tube, at)
            editor.moveCursor(tube, slot)
            if (brush !== "")
                editor.paint(brush, tube, slot)
            else if (Array.from(doubtfulPieces).includes(game.board.pieceAt(tube, slot)))
                editor.correct(tube, slot)
            else
                take(tube, slot, 1)
        }
    }
    onAimed: at => {
        if (holding)
            aim = rack.tubeAt(at)
        else if (pressed && editor.active && brush !== "")
            paintAt(at)
    }
    onDropped: at => {
        editor.active ? dropInEditor(at) : choose(rack.tubeAt(at))
        aim = -1
    }
    onTapped: at => {
        if (holding && !editor.active)
            choose(rack.tubeAt(at))
    }
    onErased: at => {
        const tube = rack.tubeAt(at)
        const ball = tube < 0 || at.y > rack.glass(tube).bottom ? -1 : game.board.pieceAt(tube, rack.slotAt(tube, at))
        if (!editor.active)
            game.question.pick(tube, rack.slotAt(tube, at))
        else if (ball >= 0)
            editor.remove(ball)
        else if (tube >= 0)
            askForMenu(tube)
    }
    onPressedChanged: {
        if (!pressed && editor.active && !dragging)
            letGo()
    }

    Connections {
        target: input.game.board

        function onSceneChanged() {
            input.letGo()
        }
    }
}

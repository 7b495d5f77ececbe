import QtQuick
import Marblewise

// Turns pointer and keys into Zuma moves and edits: what is held, and where it would go.
BallDragArea {
    id: input

    required property ZumaGame game
    required property trackGeometry row
    required property trackGeometry hand
    readonly property bool editing: game.editor.active

    readonly property string stacks: game.stacks
    readonly property string inHand: game.board.sizes ? game.board.symbolsIn(1) : ""

    property int fromHolder: -1
    property int fromSlot: -1
    property int toHolder: -1
    property int toSlot: -1

    // An edit takes the ball out of its line at once; in play its place in the hand is kept.
    readonly property bool hasLeft: editing && (dragging || toHolder >= 0)

    function trackOf(holder: int): trackGeometry {
        return holder === 0 ? row : hand
    }

    function sizeOf(holder: int): int {
        return game.board.sizes[holder] ?? 0
    }

    // The balls or the stacks that lie there.
    function countIn(holder: int): int {
        return holder === 1 && stacks !== "" ? stacks.length : sizeOf(holder) - (hasLeft && holder === fromHolder ? 1 : 0)
    }

    function placeUnder(holder: int, at: point): int {
        return trackOf(holder).slotUnder(at, countIn(holder))
    }

    function reaches(holder: int, at: point): bool {
        const box = trackOf(holder).bounds, reach = Math.max(trackOf(holder).ballSize / 2, 20)
        return at.y > box.top - reach && at.y < box.bottom + reach && at.x > -reach && at.x < width + reach
    }

    // The ball that lies at a place of the hand: in a stack, the top one.
    function slotAt(place: int): int {
        return stacks === "" ? place : inHand.lastIndexOf(stacks[place])
    }

    function pick(holder: int, slot: int) {
        const id = game.board.pieceAt(holder, slot)
        letGo()
        if (id >= 0) {
            fromHolder = holder
            fromSlot = slot
            hold(game.board.symbolOf(id), id)
            if (mapped && !editing)
                game.survey(id)
        }
    }

    function aimAt(at: point) {
        const holder = !holding ? -1 : editing && reaches(1, at) ? 1
                     : reaches(0, at) && (editing || !game.timeline.won) ? 0 : -1
        if (holder >= 0) {
            const others = sizeOf(holder) - (holder === fromHolder ? 1 : 0)
            toSlot = trackOf(holder).gapNear(at, others)
        }
        toHolder = holder
    }

    function put() {
        const id = piece, colour = symbol, holder = toHolder, slot = toSlot
        if (holder < 0 && editing && dragging)
            game.editor.remove(id)
        else if (holder >= 0 && !editing)
            game.insert(id, slot)
        else if (holder >= 0 && id >= 0)
            game.editor.move(id, holder, slot)
        else if (holder >= 0)
            game.editor.add(colour, holder, slot)
        letGo()
    }

    function pickByKey(slot: int) {
        const gap = toHolder === 0 ? toSlot : Math.floor(sizeOf(0) / 2)
        game.timeline.takeOver()
        pick(1, slot)
        if (holding) {
            toSlot = Math.min(gap, sizeOf(0))
            toHolder = 0
        }
    }

    // Returns whether the key meant something here.
    function pressKey(key: int, text: string): bool {
        if (key === Qt.Key_Escape && holding) {
            letGo()
            return true
        }
        if (editing || dragging || sizeOf(1) === 0)
            return false
        if (key === Qt.Key_Up || key === Qt.Key_Down || (!holding && (key === Qt.Key_Return || key === Qt.Key_Enter))) {
            const slots = Array.from({ length: countIn(1) }, (_, place) => slotAt(place)).filter(slot => slot >= 0)
            const step = key === Qt.Key_Up ? slots.length - 1 : 1
            pickByKey(slots[holding ? (slots.indexOf(fromSlot) + step) % slots.length : 0])
            return true
        }
        const wanted = game.board.symbolForKey(text, inHand.split(""))
        if (wanted !== "") {
            pickByKey(stacks === "" ? inHand.indexOf(wanted) : inHand.lastIndexOf(wanted))
            return true
        }
        return holding && steerByKey(key)
    }

    function steerByKey(key: int): bool {
        const gap = key === Qt.Key_Left ? toSlot - 1 : key === Qt.Key_Right ? toSlot + 1
                  : key === Qt.Key_PageUp ? row.gapBeside(toSlot, sizeOf(0), -1)
                  : key === Qt.Key_PageDown ? row.gapBeside(toSlot, sizeOf(0), 1)
                  : key === Qt.Key_Home ? 0 : key === Qt.Key_End ? sizeOf(0) : undefined
        if (gap !== undefined) {
            toSlot = Math.max(0, Math.min(sizeOf(0), gap))
            toHolder = 0
        } else if (key === Qt.Key_Return || key === Qt.Key_Enter || key === Qt.Key_Space) {
            put()
        } else {
            return false
        }
        return true
    }

    cursorShape: dragging ? Qt.ClosedHandCursor
               : placeUnder(1, pointer) >= 0 || (editing && placeUnder(0, pointer) >= 0) ? Qt.OpenHandCursor
               : Qt.ArrowCursor
    onHoldingChanged: {
        if (!holding) {
            game.coach.clearMap()
            fromHolder = -1
            toHolder = -1
        }
    }
    onTouched: at => {
        if (editing && holding)
            return
        for (const holder of editing ? [1, 0] : [1]) {
            const slot = placeUnder(holder, at)
            if (slot >= 0) {
                if (!editing)
                    game.timeline.takeOver()
                pick(holder, holder === 1 ? slotAt(slot) : slot)
            }
        }
    }
    onAimed: at => {
        if (dragging || !pressed)
            aimAt(at)
    }
    onDropped: put()
    onTapped: at => {
        aimAt(at)
        put()
    }
    onErased: at => {
        for (const holder of [0, 1])
            game.editor.remove(game.board.pieceAt(holder, placeUnder(holder, at)))
    }

    Connections {
        target: input.game.board

        function onSceneChanged() {
            input.letGo()
        }
    }
}

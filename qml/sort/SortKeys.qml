import QtQuick
import Marblewise

// Turns keys into Ball Sort moves and edits. Each function returns whether the key was used.
QtObject {
    id: keys

    required property SortInput input
    readonly property int tubes: input.game.capacities.length
    readonly property SortEditor editor: input.editor
    readonly property list<string> allSymbols: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789".split("")

    // A typed "1" may be the start of "12", so it waits a moment.
    readonly property Timer moreDigits: Timer {
        interval: 650
        onTriggered: keys.chooseTyped()
    }

    function press(key: int, text: string): bool {
        if (key === Qt.Key_Escape && (input.holding || input.aim >= 0 || input.game.question.canCancel)) {
            input.game.question.pick(-1, -1)
            moreDigits.stop()
            input.letGo()
            input.aim = -1
            return true
        }
        return !input.dragging && (editor.active ? edit(key, text) : learn(text) || play(key))
    }

    function learn(text: string): bool {
        const choices = Array.from(input.game.question.choices)
        const choice = choices.find(each => each.label === text) ?? choices.find(each => each.label === text.toUpperCase())
        if (choice !== undefined)
            input.game.question.choose(choice.symbol)
        return choice !== undefined
    }

    function chooseTyped() {
        moreDigits.stop()
        input.choose(input.aim)
        input.aim = -1
    }

    function typeDigit(digit: int) {
        let number = digit
        if (moreDigits.running && 10 * (input.aim + 1) + digit <= tubes)
            number += 10 * (input.aim + 1)
        else if (moreDigits.running)
            chooseTyped()
        if (number < 1 || number > tubes)
            return
        input.aim = number - 1
        10 * number <= tubes ? moreDigits.restart() : chooseTyped()
    }

    function play(key: int): bool {
        const aiming = input.aim >= 0 || input.holding
        const from = input.aim >= 0 ? input.aim : Math.max(0, input.fromTube)
        const step = key === Qt.Key_Left ? -1 : key === Qt.Key_Right ? 1
                   : key === Qt.Key_Up ? -input.rack.perRow : key === Qt.Key_Down ? input.rack.perRow : 0
        const confirms = key === Qt.Key_Return || key === Qt.Key_Enter || (aiming && key === Qt.Key_Space)
        if (key >= Qt.Key_0 && key <= Qt.Key_9)
            typeDigit(key - Qt.Key_0)
        else if (confirms && moreDigits.running)
            chooseTyped()
        else if (confirms && aiming)
            input.choose(from)
        else if (aiming && step !== 0)
            input.aim = Math.max(0, Math.min(tubes - 1, from + step))
        else if (confirms || key === Qt.Key_Up || key === Qt.Key_Down)
            input.aim = 0
        else
            return false
        return true
    }

    function edit(key: int, text: string): bool {
        const tube = editor.cursorTube, slot = editor.cursorSlot
        if (key === Qt.Key_Left || key === Qt.Key_Right)
            editor.moveCursor(tube + (key === Qt.Key_Left ? -1 : 1), slot)
        else if (key === Qt.Key_Up || key === Qt.Key_Down)
            editor.moveCursor(tube, slot + (key === Qt.Key_Up ? 1 : -1))
        else if (key === Qt.Key_Space || key === Qt.Key_Comma)
            editor.moveCursor(tube + 1, 0)
        else if (key === Qt.Key_Plus || key === Qt.Key_Menu)
            input.menuAsked()
        else if (key === Qt.Key_Backspace)
            editor.backspace()
        else if (key === Qt.Key_Delete)
            editor.remove(input.game.board.pieceAt(tube, slot))
        else if ((key === Qt.Key_Return || key === Qt.Key_Enter) && editor.lastColour !== "")
            editor.fillWithLastColour()
        else if (/^[A-Za-z0-9?]$/.test(text))
            editor.enter(input.game.board.symbolForKey(text, editor.palette) || input.game.board.symbolForKey(text.toUpperCase(), allSymbols))
        else
            return false
        return true
    }
}

import QtQuick
import Marblewise

// The move that a board points out: a hint, or else the next move of the solution.
QtObject {
    required property Game game
    required property bool muted
    readonly property bool shown: !muted && !game.editor.active && Workspace.preferences.spoilers
    readonly property bool hinted: game.coach.hint.symbol !== ""

    readonly property string symbol: !shown ? "" : hinted ? game.coach.hint.symbol : game.timeline.nextMove.symbol
    readonly property int fromHolder: !shown ? -1 : hinted ? game.coach.hint.fromHolder : game.timeline.nextMove.fromHolder
    readonly property int toHolder: !shown ? -1 : hinted ? game.coach.hint.toHolder : game.timeline.nextMove.toHolder
    readonly property int toSlot: !shown ? -1 : hinted ? game.coach.hint.toSlot : game.timeline.nextMove.toSlot
}

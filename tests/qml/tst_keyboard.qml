import QtQuick
import Marblewise

// Keys go to the board, wherever the focus has been.
WindowCase {
    name: "Keyboard"

    function nextHint() {
        keyClick(Qt.Key_H, Qt.ControlModifier)
        keyClick(Qt.Key_H, Qt.ControlModifier)
        tryVerify(() => game.coach.hint.toHolder >= 0, 20000)
        const { symbol, fromHolder, toHolder, toSlot } = game.coach.hint
        return { symbol, fromHolder, toHolder, toSlot }
    }

    function playByKeys() {
        const hint = nextHint(), played = game.timeline.cursor
        if (game === Workspace.zuma) {
            type(hint.symbol)
            keyClick(Qt.Key_Home)
            for (let gap = 0; gap < hint.toSlot; ++gap)
                keyClick(Qt.Key_Right)
            keyClick(Qt.Key_Return)
        } else {
            type(`${hint.fromHolder + 1}${hint.toHolder + 1}`)
        }
        compare(game.timeline.cursor, played + 1)
        keyClick(Qt.Key_End)
    }

    function tabTo(name) {
        for (let presses = 0; presses < 60 && !find(name).activeFocus; ++presses)
            keyClick(Qt.Key_Tab)
        verify(find(name).activeFocus)
    }

    function test_aWholePack_data() {
        return [{ tag: "zuma", key: Qt.Key_1, levels: 24 }, { tag: "sort", key: Qt.Key_2, levels: 8 }]
    }

    function test_aWholePack(data) {
        const solved = Workspace.levels.statistics().solved
        keyClick(data.key, Qt.ControlModifier)
        keyClick(Qt.Key_L, Qt.ControlModifier)
        tabTo("level 1")
        keyClick(Qt.Key_Space)
        for (let level = 0; level < data.levels; ++level) {
            tryCompare(Workspace.levels, "current", level)
            tryVerify(() => window.page.board.activeFocus)
            while (!game.timeline.won)
                playByKeys()
            // By the button, which then hides, and by Enter alone.
            if (level % 2 === 0)
                tabTo("onwardButton")
            keyClick(Qt.Key_Return)
        }
        compare(Workspace.levels.statistics().solved, solved + data.levels)
        tryVerify(() => !Workspace.levels.busy, 30000)
    }

    function test_aKeyThatAButtonHasNoUseForPlays() {
        open("sort:ball:2:RG,GR,-")
        tabTo("solveButton")
        type("13")
        compare(board(), "R/GR/G")
        verify(window.page.board.activeFocus)
    }

    function test_aButtonThatTurnsItselfOffLetsGo() {
        open("zuma:RRBB/RB")
        playByKeys()
        tabTo("backButton")
        keyClick(Qt.Key_Return)
        tryVerify(() => window.page.board.activeFocus)
    }
}

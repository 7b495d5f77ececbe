import QtQuick
import QtQuick.Controls
import Marblewise

// Seeded random actions, many of them during a search. MARBLEWISE_ACTIONS says how many.
WindowCase {
    name: "Monkey"

    property real seed: 2026
    readonly property var puzzles: [
        "zuma:RRWWRRBBRR/WB", "zuma:WRRBBW/RB", "zuma:RRRBB/", "zuma:R#/B", "RRBB RB\nG GGGGG\nRG B", "R@0 B@1",
        "zuma:GRYYBRYBRRBBGGRBRBBRGGYYGGRBBYYBBRRBYYGGYYRRBBRYGRRGGRGGBBYRRGRR/GGBGYGGGGGRRRRYBGYYYBRGRGRRR",
        "sort:run:4:RGBY,BYRG,GRYB,YBGR,-", "sort:pour:4:??RG,??GB,??BR,-,-", "sort:ball:4:RRGBG,GBBR,BGR,-", "1-4 2-4",
        "sort:ball:8:EHIBFBCJ,HKLEFHGA,CAKLIBCL,HKDFAGBF,KEGKCCLF,LEIEHBFL,DAILHDCA,FIAKJBJD,HIBGDDKE,JGGJCGIF,JELJBIAC,JGAHEKDD,-,-,-"
    ]
    readonly property var plainKeys: [
        Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_Home, Qt.Key_End, Qt.Key_Space, Qt.Key_Return,
        Qt.Key_Escape, Qt.Key_Escape, Qt.Key_Backspace, Qt.Key_Delete, Qt.Key_1, Qt.Key_2, Qt.Key_4, Qt.Key_R, Qt.Key_B
    ]
    readonly property var controlKeys: [
        Qt.Key_Z, Qt.Key_R, Qt.Key_E, Qt.Key_H, Qt.Key_L, Qt.Key_N, Qt.Key_1, Qt.Key_2, Qt.Key_C, Qt.Key_V,
        Qt.Key_Period, Qt.Key_Comma
    ]

    function below(count) {
        seed = seed * 16807 % 2147483647
        return seed % count
    }

    function oneOf(items) {
        return items[below(items.length)]
    }

    // Below the menu bar, which could quit.
    function somewhere() {
        return Qt.point(below(content.width), 52 + below(content.height - 52))
    }

    function someBall() {
        const holder = below(game.board.sizes.length)
        const ball = shown(`ball ${holder}/${game.board.sizes[holder] - 1}`)
        return ball ? ball.mapToItem(content, ball.width / 2, ball.height / 2) : somewhere()
    }

    function act() {
        const from = below(2) ? someBall() : somewhere(), to = below(2) ? someBall() : somewhere()
        const roll = below(100)
        if (roll < 25) {
            mouseClick(content, from.x, from.y, roll < 3 ? Qt.RightButton : Qt.LeftButton)
        } else if (roll < 45) {
            lift(from, to)
            if (roll < 30)
                keyClick(oneOf(controlKeys), Qt.ControlModifier)
            mouseRelease(content, to.x, to.y)
        } else if (roll < 68) {
            keyClick(oneOf(plainKeys))
        } else if (roll < 78) {
            keyClick(oneOf(controlKeys), Qt.ControlModifier)
        } else if (roll < 80) {
            game.timeline.showLine(below(game.lines.count))
        } else if (roll < 90) {
            game.solve()
        } else if (roll < 96) {
            Workspace.opener.openText(roll < 93 ? puzzles[puzzles.length - 1] : oneOf(puzzles))
        } else if (roll < 97) {
            keyClick(Qt.Key_E, Qt.ControlModifier | Qt.ShiftModifier)
        } else if (roll < 98) {
            game.editor.active ? game.editor.clear() : game.deleteLine()
        } else {
            window.width = 800 + below(400)
            window.height = 600 + below(200)
        }
    }

    function test_randomActionsKeepTheWindowSound() {
        Workspace.preferences.reducedMotion = false
        Workspace.preferences.moveMap = true
        const actions = Number(harness.environment("MARBLEWISE_ACTIONS") || 400)
        let duringSearch = 0, looks = 0
        for (let done = 0; done < actions; ++done) {
            duringSearch += game.solver.searching ? 1 : 0
            act()
            wait(below(4) === 0 ? 20 : 0)
            if (harness.closeFileDialogs())
                window.requestActivate()
            verify(game.timeline.cursor <= game.timeline.length)
            compare(game.moves.rowCount(), game.timeline.length)
            // Now and then it waits for a motion to end.
            const restsSoon = done % 4 === 0 && !window.page.board.holding && !game.timeline.playing && game.timeline.wave === 0
            if ((isResting() || restsSoon) && !game.solver.searching && !Workspace.opener.busy && !window.Overlay.overlay.visible) {
                expectDrawn(`After action ${done}`)
                ++looks
            }
        }
        console.info(`${actions} actions, ${duringSearch} of them during a search, and ${looks} looks at the board`)
        verify(duringSearch > 0 && looks > actions / 50)
    }
}

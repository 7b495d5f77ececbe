import QtQuick
import Marblewise

WindowCase {
    name: "Zuma"

    function test_dragPlaysAndUndoTakesBack() {
        open("zuma:RRWWRRBBRR/WB")
        drag(centre("ball 1/1"), between("ball 0/0", "ball 0/1"))
        expectBoard("RBRWWRRBBRR/W")
        expectText("moveCount", "1 move")
        click("undoButton")
        expectBoard("RRWWRRBBRR/WB")
    }

    function test_escapeOrADropElsewhereSendsTheBallHome() {
        open("zuma:RRBB/RB")
        const home = centre("ball 1/0"), gap = between("ball 0/0", "ball 0/1")
        lift(home, gap)
        verify(shown("ghost"))
        keyClick(Qt.Key_Escape)
        mouseRelease(content, gap.x, gap.y)
        drag(home, centre("solveButton"))
        expectBoard("RRBB/RB")
        compare(centre("ball 1/0"), home)
    }

    function test_clickThenClick() {
        open("zuma:RRBB/B")
        const gap = between("ball 0/2", "ball 0/3")
        click("ball 1/0")
        clickAt(gap)
        expectBoard("RR/")
        verify(!find("endBanner").won)
    }

    function test_keyboardAlone() {
        open("zuma:RRBB/RB")
        keyClick("b")
        keyClick(Qt.Key_End)
        keyClick(Qt.Key_Return)
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Return)
        verify(find("endBanner").won)
    }

    function test_solvePlaysBackAndTheListSeeks() {
        open("zuma:RRWWRRBBRR/WB")
        click("solveButton")
        expectText("headline", "Shortest: 2 moves")
        verify(find("endBanner").won)
        click("move 2")
        compare(game.timeline.cursor, 1)
        verify(shown("highlightMark"))
        keyClick(Qt.Key_Home)
        expectBoard("RRWWRRBBRR/WB")
        keyClick(Qt.Key_Right)
        compare(game.timeline.cursor, 1)
    }

    function test_aDropLandsInEveryGapOfAWindingTrack() {
        const row = "RYBG".repeat(9)
        open(`zuma:${row}/W`)
        verify(window.page.board.row.lines > 2)
        for (let gap = 1; gap < row.length; ++gap) {
            const at = between(`ball 0/${gap - 1}`, `ball 0/${gap}`)
            lift(centre("ball 1/0"), at)
            const ghost = centre("ghost")
            verify(Math.hypot(ghost.x - at.x, ghost.y - at.y) < find("ghost").width / 4)
            mouseRelease(content, at.x, at.y)
            expectBoard(`${row.slice(0, gap)}W${row.slice(gap)}/`)
            game.timeline.stepBack()
        }
    }

    function test_aScrollingRowShowsEachWaveOfASolution() {
        open(`zuma:${"RRBGGYWWBY".repeat(30)}/*`)
        game.solve()
        tryVerify(() => game.timeline.playing, 20000)
        game.timeline.seek(0)
        verify(shown("rowScroll"))
        while (!game.timeline.atEnd) {
            game.timeline.waveForward()
            const track = window.page.board.row
            verify(game.busySlot() < 0 ? track.firstGapShown <= game.board.sizes[0] : track.visibilityOf(game.busySlot()) === 1)
        }
    }

    function test_pageKeysCrossTheTrack() {
        open(`zuma:${"RYBG".repeat(9)}/W`)
        type("w")
        keyClick(Qt.Key_Home)
        keyClick(Qt.Key_Right)
        const upper = centre("ghost")
        keyClick(Qt.Key_PageDown)
        fuzzyCompare(centre("ghost").x, upper.x, 1)
        verify(centre("ghost").y > upper.y)
        keyClick(Qt.Key_PageUp)
        compare(centre("ghost"), upper)
    }

    function test_solveSaysWhatMyMovesCostAndKeepsThem() {
        open("zuma:WWRRBBWW/WRBRW")
        open("W@0 B@2 R@0")
        keyClick(Qt.Key_End)
        const mine = board()
        click("solveButton")
        expectText("headline", "4 moves this way; the shortest has 2")
        click("showShortest")
        expectText("headline", "Shortest: 2 moves")
        tryVerify(() => game.timeline.won)
        expectText("line 0", "My line: 3 moves")
        click("line 0")
        compare([game.timeline.cursor, board()], [3, mine])
    }

    function test_editByDragging() {
        open("zuma:RGB/W")
        click("editButton")
        drag(centre("swatch Y"), between("ball 0/0", "ball 0/1"))
        expectBoard("RYGB/W")
        drag(centre("ball 0/0"), centre("ball 0/3"))
        expectBoard("YGBR/W")
        drag(centre("ball 1/0"), centre("solveButton"))
        expectBoard("YGBR/")
        click("doneButton")
        expectText("rowField", "YGBR")
        verify(!game.editor.active)
    }

    function test_badTypingIsExplainedInPlace() {
        open("zuma:RR/R")
        click("rowField")
        type("<b>")
        verify(find("problemLine").text.includes("“<” at place 3"))
        expectBoard("RR/R")
        keyClick(Qt.Key_Escape)
        expectText("rowField", "RR")
    }
}

import QtQuick
import Marblewise

WindowCase {
    name: "Following"

    function test_eachMoveWaitsAndIsMarkedAlike() {
        open(JSON.stringify({ format: "marblewise", version: 3, puzzle: "sort:ball:3:RGR,GRG,-,-", moves: [], cursor: 0,
                              context: { on_phone: true } }))
        click("solveButton")
        expectText("movePlace", "Move 1 of 6")
        verify(!game.timeline.playing)
        click("followNext")
        keyClick(Qt.Key_Space)
        click("followBack")
        expectText("movePlace", "Move 2 of 6")
        verify(find("move 2").highlighted)
        compare(find("move 2").text, find("nextMove").text)
        verify(find("nextMove").text.startsWith(`${find("highlightMark").fromTube + 1} → `))
        click("speedButton")
        click("speed 5 s")
        fuzzyCompare(Art.moveSeconds() / game.timeline.speed, 5, 0.01)
        Workspace.preferences.speed = 8
        click("playButton")
        tryVerify(() => game.timeline.won)
        open("sort:ball:2:RG,GR,-")
        verify(!game.timeline.waits)
    }

    function test_tubesKeepTheirRowsWhenOneIsAdded() {
        open("sort:ball:2:RG,GR,BB,YY,WW,OO,PP")
        click("solveButton")
        click("addHelp")
        compare(Array.from(game.rows), [8])
    }

    function test_undoComesFirstInADeadEnd() {
        open("sort:pour:3:RRG,BGB,BGR,-")
        type("24")
        click("solveButton")
        expectText("takeUndoAdvice", "Undo 1 move")
        verify(centre("takeUndoAdvice").y < centre("showFromStart").y)
        click("takeUndoAdvice")
        tryCompare(game.solver, "verdict", Solver.Shortest)
    }

    function test_withoutTheOpeningTheLastMovesAreAssumed() {
        open("sort:pour:3:RRG,BG,BGR,B")
        click("solveButton")
        tryVerify(() => find("undoAdvice").text.startsWith("One undo is enough, if your last move was "))
        click("takeUndoAdvice")
        tryCompare(game.solver, "verdict", Solver.Shortest)
    }

    function test_theWindowShowsThatTheLinkListens() {
        verify(!shown("phoneLinkOn"))
        Workspace.phone.start("127.0.0.1")
        settle()
        click("phoneLinkOn")
        verify(!Workspace.phone.active)
    }
}

import QtQuick
import Marblewise

WindowCase {
    name: "BallSort"

    function test_dragClickAndKeys() {
        open("sort:ball:3:RGR,GRG,-,-")
        drag(centre("ball 0/2"), centre("tube 3"))
        expectBoard("RG/GRG/R/")
        click("tube 2")
        click("tube 1")
        expectBoard("RGG/GR/R/")
        type("23")
        expectBoard("RGG/G/RR/")
        for (const key of [Qt.Key_Down, Qt.Key_Return, Qt.Key_Right, Qt.Key_Return, Qt.Key_Escape])
            keyClick(key)
        expectBoard("RG/GG/RR/")
        click("undoButton")
        expectText("moveCount", "3 moves")
    }

    function test_anIllegalMoveIsDeclinedWithTheReason() {
        open("sort:run:3:GRR,GG,R=3,-=1")
        drag(centre("ball 0/2"), centre("tube 2"))
        compare(Workspace.notice.text, "Tube 2 has green on top, so it cannot take red.")
        type("14")
        verify(Workspace.notice.text.includes("room for only 1"))
        expectBoard("GRR/GG/R/")
    }

    function test_theRuleSwitchIsRememberedAndNamed() {
        open("sort:ball:4:RRGG,GGRR,-")
        click("rule 2")
        compare(Workspace.preferences.sortRule, 2)
        click("solveButton")
        expectText("headline", "Shortest: 3 moves")
        verify(game.solver.detail.includes("pour"))
        keyClick(Qt.Key_Home)
        verify(/^[12] → 3, (red|green) ×2$/.test(find("nextMove").text))
        verify(shown("highlightMark"))
    }

    function test_switchingGamesKeepsBoth() {
        open("zuma:RB/G")
        open("sort:ball:2:RG,GR,-")
        type("13")
        click("games 0")
        expectBoard("RB/G")
        click("games 1")
        expectBoard("R/GR/G")
    }

    function test_enterALevelSlotAfterSlot() {
        open("sort:ball:2:RG,GR,-")
        click("editButton")
        click("clearButton")
        click("tubes up")
        click("capacity up")
        type("rgbgbx")
        keyClick(Qt.Key_Backspace)
        click("swatch R")
        type("gr")
        expectBoard("RGB/GBR/GR/")
        verify(!shown("problemLine"))
        expectText("lastColour", "Fill the rest with blue")
        click("lastColour")
        click("doneButton")
        expectBoard("RGB/GBR/GRB/")
        verify(!game.editor.active)
    }

    function test_badCountsAreMarkedAndMendedByPainting() {
        open("sort:ball:4:RRGR,GRGR,-")
        verify(find("problemLine").text.includes("5 red, 3 green: is one red really green?"))
        verify(find("ball 0/0").suspect)
        click("doneButton")
        verify(game.editor.active)
        click("entry 1")
        click("swatch G")
        click("ball 0/0")
        click("doneButton")
        expectBoard("GRGR/GRGR/")
        verify(!game.editor.active)
    }

    function test_theSmallestExtraTubeIsAddedWithOneClick() {
        open("sort:ball:2:RG,GR")
        click("solveButton")
        expectText("unsolvableHelp", "An extra tube with 1 slot solves it. Nothing smaller does.")
        click("addHelp")
        expectText("headline", "Shortest: 3 moves")
        compare(Array.from(game.capacities), [2, 2, 1])
    }
}

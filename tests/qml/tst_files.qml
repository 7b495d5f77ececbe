import QtQuick
import Marblewise

WindowCase {
    name: "Files"

    function paste(text) {
        harness.copy(text)
        keyClick(Qt.Key_V, Qt.ControlModifier)
        awaitOpener()
    }

    function test_pastingOverAGameCanBeUndone() {
        open("sort:ball:2:RG,GR,-")
        type("13")
        paste("sort:ball:2:BY,YB,-")
        expectBoard("BY/YB/")
        keyClick(Qt.Key_Z, Qt.ControlModifier)
        expectBoard("R/GR/G")
    }

    function test_badTextLeavesThePuzzle() {
        open("zuma:RB/G")
        paste('board = "RR#BB", hand = "RB"')
        verify(Workspace.notice.text.includes("#"))
        expectBoard("RB/G")
    }

    function test_aStatementPastedIntoTheRowFieldIsRead() {
        open("zuma:RB/G")
        click("rowField")
        paste('board = "GRRG", hand = "RG"')
        expectBoard("GRRG/RG")
    }

    function test_anAssumedOrderCanBeFlipped() {
        paste("red green green\ngreen red red\nempty")
        expectBoard("RGG/GRR/")
        click(`offer ${Array.from(Workspace.notice.offers).indexOf("Flip")}`)
        expectBoard("GGR/RRG/")
    }

    function test_manyPuzzlesOpenAsAListWithDisagreementsFlagged() {
        paste("board,hand,expected\nRRBB,RB,2\nGG,G,3")
        expectText("listSummary", "2 puzzles, 1 flagged")
        expectText("puzzle 2", "Shortest: 1 move Expected 3: wrong")
        click("puzzle 2")
        expectBoard("GG/G")
    }

    function test_pastedMovesReplayUpToTheFirstIllegalOne() {
        open("zuma:RRBBGG/RB")
        paste("R@0 B@9")
        verify(Workspace.notice.text.startsWith("Move 2, B@9, is illegal"))
        expectBoard("BBGG/B")
    }

    function test_aCopiedSolutionBringsItsPuzzle() {
        open("sort:ball:2:RG,GR,-")
        click("solveButton")
        verify(find("endBanner").won)
        keyClick(Qt.Key_C, Qt.ControlModifier | Qt.ShiftModifier)
        const solution = harness.clipboard()
        open("zuma:RB/G")
        paste(solution)
        compare(game, Workspace.sort)
        compare(game.timeline.length, 3)
        verify(find("endBanner").won)
    }

    function test_saveThenOpen() {
        const path = harness.scratch("a <b> & c.marblewise")
        open("sort:ball:2:RG,GR,-")
        type("13")
        Workspace.saver.saveTo(path)
        open("sort:ball:2:BY,YB,-")
        Workspace.opener.openFile(Workspace.saver.recentFiles[0])
        expectBoard("R/GR/G")
        compare(window.title, "a <b> & c.marblewise – Marblewise")
    }
}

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

    function test_manyPuzzlesOpenAsAListWithDisagreementsFlagged() {
        paste("board,hand,expected\nRRBB,RB,2\nGG,G,3")
        expectText("listSummary", "2 puzzles, 1 flagged")
        expectText("puzzle 2", "Shortest: 1 move Expected 3: wrong")
        click("puzzle 2")
        expectBoard("GG/G")
    }

    function test_aDoubtStandsBesideItsLineUntilItIsAccepted() {
        paste('{"tubes": ["RBB", "BRR", "", ""],\n "lockedTubes": [3], "name": "<b1>"}')
        verify(find("textReasons").text.includes("lockedTubes"))
        click("fixText")
        verify(game.editor.finish())
        expectText("doubtSource", 'Line 2: "lockedTubes": [3], "name": "<b1>"}')
        verify(find("doubtReasons").text.includes("lockedTubes"))
        click("solveButton")
        verify(centre("doubtCard").y < centre("headline").y)
        click("acceptReading")
        verify(!shown("doubtCard"))
    }

    function test_aDoubtOpensTheEditorAndStaysWithItsPuzzle() {
        paste("1\nAABBA")
        click("fixText")
        verify(game.editor.active)
        game.editor.cancel()
        paste("zuma:RB/G")
        verify(!shown("doubtCard"))
        keyClick(Qt.Key_Z, Qt.ControlModifier)
        verify(find("doubtReasons").text.includes("no hand"))
        click("acceptReading")
    }

    function test_closingWithSomethingUnsavedAsksFirst() {
        const path = harness.scratch("data/marblewise/qml_runner/progress.json")
        harness.setWritable(false)
        Workspace.game = Workspace.zuma
        Workspace.levels.play(0)
        game.insert(game.board.pieceAt(1, 0), 0)
        keyClick(Qt.Key_Q, Qt.ControlModifier)
        harness.setWritable(true)
        verify(window.visible && shown("dataErrors"))
        click("stayOpen")
        tryVerify(() => !shown("dataErrors"), 30000)
        verify(harness.contentOf(path).includes("zuma-01"))
    }

    function test_anArticleListsEachPuzzleOnce() {
        paste('Try findMinStep("RRBB", "RB").\nInput: board = "RRBB", hand = "RB"\nOutput: 2\n'
              + 'row = board[:i]\nboard=GG hand=G\nboard=RRBB hand=RB\nboard=GG hand=G')
        expectText("listSummary", "2 puzzles")
        expectText("puzzle 1", "Shortest: 2 moves Expected 2: right")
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

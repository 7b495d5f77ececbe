import QtQuick
import Marblewise

WindowCase {
    name: "Text"

    function init() {
        failOnWarning(ourWarnings)
        open("sort:ball:2:YO,OY,-")
        Workspace.list.close()
    }

    function test_itAsksBeforeAnyVerdictAndEnterTakesTheLikelier() {
        open("red green green\ngreen red red\nempty")
        verify(shown("bottomFirst").chosen && !shown("topFirst").chosen)
        verify(!shown("solveButton"))
        compare(board(), "YO/OY/")
        keyClick(Qt.Key_Return)
        expectBoard("RGG/GRR/")
        compare(game.rule, 0)
    }

    function test_theAnswersCanBeChangedLater() {
        open("red green green\ngreen red red\nempty")
        keyClick(Qt.Key_Right)
        keyClick(Qt.Key_3)
        keyClick(Qt.Key_Return, Qt.ControlModifier)
        expectText("headline", "Shortest: 3 moves")
        open("RBB\nBRR\n-")
        click("topFirst")
        click("acceptText")
        expectBoard("BBR/RRB/")
        click(`offer ${Array.from(Workspace.notice.offers).indexOf("Show the text")}`)
        click("bottomFirst")
        click("textRule 1")
        click("acceptText")
        expectBoard("RBB/BRR/")
        compare(game.rule, 1)
    }

    function test_oneAnswerServesTheWholeText() {
        open("[[[1,2,2],[2,1,1],[]],\n[[1,1,2],[2,1,2],[]]]")
        verify(Workspace.list.count === 0)
        click("topFirst")
        click("textRule 2")
        click("acceptText")
        click("puzzle 2")
        expectBoard("211/212/")
        compare(game.rule, 2)
    }

    function test_whatTheTextGivesIsNotAsked() {
        open("rule: run\nRBB\nBR_\nR__")
        verify(!shown("textPage"))
        expectBoard("RBB/BR/R")
        open("RBB\nBR_\nR__")
        verify(shown("textRule") && !shown("topFirst"))
    }

    function test_aRefusedTextIsReadFromTheSelectedLines() {
        open("My notes, from <b>the</b> train\nR B B R\nB R R B\nX 7 7 7 R\nwhat a level that was")
        verify(!shown("acceptText"))
        drag(centre("line 2"), centre("line 3"))
        awaitOpener()
        verify(find("line 3").selected && find("line 3").taken && !find("line 4").taken)
        verify(find("textReasons").text.includes("Every tube is full"))
        click("addedTubes up")
        click("addedTubes up")
        keyClick(Qt.Key_Return)
        awaitOpener()
        expectBoard("RBBR/BRRB//")
        verify(!shown("doubtCard"))
    }

    function test_leavingThePageChangesNothing() {
        type("13")
        for (const leave of [() => keyClick(Qt.Key_Escape), () => keyClick(Qt.Key_Z, Qt.ControlModifier), () => click("closeText")]) {
            open("RBB\nBRR\n-")
            type("21")
            leave()
            verify(!shown("textPage"))
            expectBoard("Y/OY/O")
        }
        type("23")
        open("RBB\nBRR\n-")
        Workspace.levels.play(0)
        verify(!shown("textPage"))
    }
}

import QtQuick
import Marblewise

WindowCase {
    name: "SpecialTubes"

    function test_aCurtainLiftsAndFallsAgain() {
        open("sort:ball:2:R,R,GB+until.R,BG,-")
        compare(find("marks 3").lifted, 0)
        click("tube 3")
        compare(Workspace.notice.text, "Tube 3 is closed until a tube of red is finished.")
        type("12")
        compare(find("marks 3").lifted, 1)
        click("undoButton")
        compare(find("marks 3").lifted, 0)
        verify(!shown("marks 1"))
    }

    function test_aRefusedDropSaysWhy() {
        open("sort:ball:2:RG,GR,-+only.R,-+locked")
        drag(centre("ball 0/1"), centre("tube 3"))
        verify(Workspace.notice.text.includes("only red"))
        type("14")
        verify(Workspace.notice.text.includes("locked"))
        expectBoard("RG/GR//")
    }

    function test_drainTakesTheBottomBalls() {
        open("sort:drain:3:RRG,GGR,-")
        drag(centre("tube 1"), centre("tube 3"))
        expectBoard("G/GGR/RR")
    }

    function test_theGoalChangesOnlyIfTheCountsAllow() {
        open("sort:ball+unmixed:3:RG,GR,-")
        click("goal")
        click("goal 2")
        compare(game.goal, 2)
        click("goal")
        click("goal 0")
        compare(game.goal, 2)
        verify(Workspace.notice.text.includes("2 red"))
    }

    function test_theMenuSetsMarksByPointerAndByKeys() {
        open("sort:ball:2:RG,GR,-,-")
        click("editButton")
        clickAt(centre("tube 4"), Qt.RightButton)
        click("mark locked")
        keyClick(Qt.Key_Left)
        keyClick(Qt.Key_Plus)
        find("mark fixed")
        for (const key of [Qt.Key_Down, Qt.Key_Down, Qt.Key_Right, Qt.Key_Return])
            keyClick(key)
        click("doneButton")
        compare(Array.from(game.markTexts), ["", "", "takes only red", "locked"])
    }

    function test_helpUnlocksATube() {
        open("sort:ball:2:RG,GR,-+locked,-+locked")
        click("solveButton")
        click("addHelp")
        expectText("headline", "Shortest: 3 moves")
        compare(Array.from(game.markTexts), ["", "", "", "locked"])
    }

    function test_solvePlaysUpToTheCurtainAndAsks() {
        open("sort:pour:3:RRG,GGR,???+until.R,???+until.R,-")
        click("solveButton")
        tryVerify(() => game.timeline.showsSolution)
        keyClick(Qt.Key_End)
        expectText("uncovered", "What is on top of tube 3 now?")
        verify(board().includes("RRR"))
    }

    function test_theAnyHandNeverRunsOut() {
        open("zuma:RYR/*")
        expectBoard("RYR/RYB")
        for (let move = 0; move < 2; ++move)
            drag(centre("ball 1/1"), between("ball 0/0", "ball 0/1"))
        expectBoard("RR/RYB")
        click("editButton")
        expectText("handField", "*")
        click("doneButton")
    }
}

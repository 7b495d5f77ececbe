import QtQuick
import Marblewise

WindowCase {
    name: "Coach"

    function insert(handSlot, gap) {
        verify(Workspace.zuma.insert(game.board.pieceAt(1, handSlot), gap))
        game.timeline.takeOver()
        settle()
    }

    function cleanup() {
        Workspace.preferences.spoilers = true
        Workspace.preferences.moveMap = false
    }

    function test_liveVerdictFollowsTheGame() {
        open("zuma:RRBB/RRBG")
        expectText("liveVerdict", "2 moves from here")
        insert(0, 4)
        expectText("liveVerdict", "1 move from here")
        open("sort:ball:2:RG,GR,-,-")
        type("1324")
        expectText("liveVerdict", "2 moves from here: 4 in all, where the shortest has 3")
    }

    function test_aLostGameLeadsBack() {
        open("zuma:RRBBYY/YGRB")
        insert(0, 5)
        insert(0, 0)
        insert(0, 1)
        expectText("liveVerdict", "Lost since move 2")
        click("backToWinnable")
        expectBoard("RRBB/GRB")
    }

    function test_hintsComeInTwoStages() {
        open("zuma:RRBBR/GB")
        click("hintButton")
        expectText("hint", "Hint: play blue")
        verify(find("ball 1/1").ringed && !shown("highlightMark"))
        click("hintButton")
        verify(/^Hint: blue after ball [234]$/.test(find("hint").text))
        verify(shown("highlightMark"))
    }

    function test_moveMapGradesEachGap() {
        open("zuma:RRBBR/B")
        click("ball 1/0")
        verify(!shown("grade 0"))
        keyClick(Qt.Key_Escape)
        Workspace.preferences.moveMap = true
        click("ball 1/0")
        tryCompare(find("grade 5"), "grade", Coach.Losing)
        compare(find("grade 3").grade, Coach.Best)
        keyClick(Qt.Key_Escape)
    }

    function test_noSpoilers() {
        open("zuma:RRBB/RB")
        Workspace.preferences.spoilers = false
        verify(!shown("liveVerdict") && !shown("hintButton"))
        click("solveButton")
        find("headline")
        keyClick(Qt.Key_Home)
        expectText("move 1", "…")
        verify(!shown("highlightMark"))
    }

    function test_reviewMarksTheSlip() {
        open("zuma:RRBBR/RBRR")
        insert(0, 0)
        insert(0, 0)
        insert(0, 0)
        insert(0, 0)
        expectText("cost 1", "+3")
        expectText("cost 4", "best")
        verify(shown("slip 1") && !shown("slip 2") && find("retry 1").text.startsWith("Better: blue"))
        click("retry 1")
        expectBoard("RRBBR/RBRR")
    }

    function test_whyNotAddsTheMissingBall() {
        open("zuma:RRG/RG")
        click("solveButton")
        find("bestLine")
        verify(find("unsolvableHelp").text.includes("green"))
        click("addHelp")
        expectText("headline", "Shortest: 3 moves")
    }

    function test_whyIsMyProgramWrong() {
        open("zuma:RRWWRRBBRR/WB")
        keyClick(Qt.Key_T, Qt.ControlModifier)
        click("studyPage 5")
        click("whyWrong")
        tryVerify(() => find("shortcuts").text.includes("own colour"))
        click("closeDialog")
    }

    function test_newPuzzleIsSolvable() {
        open("sort:ball:2:RG,GR,-")
        keyClick(Qt.Key_N, Qt.ControlModifier)
        settle()
        click("difficulty 0")
        click("makeButton")
        tryVerify(() => !shown("makeButton"), 20000)
        const par = Workspace.notice.text.match(/Par: (\d+)/)[1]
        expectText("liveVerdict", `${par} moves from here`)
    }
}

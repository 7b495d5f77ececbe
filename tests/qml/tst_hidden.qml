import QtQuick
import Marblewise

WindowCase {
    name: "HiddenBalls"

    function test_solveUncoversAndTheColourIsLearnt() {
        const truth = ["RGB", "GBR", "BRG"]
        open("sort:pour:3:??B,??R,??G,-,-")
        click("solveButton")
        for (let round = 0; round < 6 && board().includes("?"); ++round) {
            tryVerify(() => !game.solver.searching, 20000)
            while (!game.timeline.atEnd) {
                verify(!shown("uncovered"))
                keyClick(Qt.Key_Space)
            }
            const tube = game.question.tube
            expectText("uncovered", `What is on top of tube ${tube + 1} now?`)
            settle()
            click(`candidate ${truth[tube][game.board.sizes[tube] - 1]}`)
        }
        tryVerify(() => !game.solver.searching, 20000)
        keyClick(Qt.Key_End)
        verify(find("endBanner").won)
        keyClick(Qt.Key_Home)
        expectBoard("RGB/GBR/BRG//")
        click("solveButton")
        tryVerify(() => game.solver.headline.startsWith("Shortest: "))
    }

    function test_aPourThatCarriedMoreAndAnAnswerChangedLater() {
        open("sort:pour:4:??BB,??A,??CC,??DD,A,-")
        type("25")
        settle()
        click("carried 1")
        click("candidate D")
        expectBoard("??BB/D/??CC/??DD/AAA/")
        const sortBoard = find("sortBoard"), ball = sortBoard.rack.centreOf(1, 0)
        mouseClick(sortBoard, ball.x, ball.y, Qt.RightButton)
        type("c")
        expectBoard("??BB/C/??CC/??DD/AAA/")
    }

    function test_aDeadEndOffersARestartThatKeepsTheColours() {
        open("sort:ball:2:?A,?A,?B,-=1+spare")
        type("34c")
        click("solveButton")
        tryVerify(() => shown("restartInformed"), 20000)
        click("restartInformed")
        expectBoard("?A/?A/CB/")
    }

    function test_aWrongColourCanBeUndone() {
        open("sort:ball:3:??B,??R,??G,-,-")
        type("14r")
        expectBoard("?R/??R/??G/B/")
        click("undoButton")
        expectBoard("??/??R/??G/B/")
    }
}

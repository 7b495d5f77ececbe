import QtQuick
import Marblewise

WindowCase {
    name: "HiddenBalls"

    function test_solveUncoversAndTheColourIsLearnt() {
        const truth = ["RGB", "GBR", "BRG"]
        open("sort:pour:3:??B,??R,??G,-,-")
        click("solveButton")
        let place
        for (let round = 0; round < 6 && board().includes("?"); ++round) {
            tryVerify(() => !game.solver.searching, 20000)
            while (!game.timeline.atEnd) {
                verify(!shown("uncovered"))
                keyClick(Qt.Key_Space)
            }
            const tube = game.uncoveredTube
            expectText("uncovered", `Which colour appeared in tube ${tube + 1}?`)
            settle()
            place = place ?? centre("candidate B").x
            compare(centre("candidate B").x, place)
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

    function test_aWrongColourCanBeUndone() {
        open("sort:ball:3:??B,??R,??G,-,-")
        type("14r")
        expectBoard("?R/??R/??G/B/")
        click("undoButton")
        expectBoard("??/??R/??G/B/")
    }
}

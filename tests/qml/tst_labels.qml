import QtQuick
import Marblewise

// Typing what stands on a ball enters it, whichever symbol the level has for it.
WindowCase {
    name: "Labels"

    // Pink and black, under the symbols that earlier versions gave them in a screenshot.
    function openSaved(puzzle) {
        open(JSON.stringify({ format: "marblewise", version: 1, puzzle, moves: [], cursor: 0,
                              colours: { K: { name: "pink", rgb: "#f07098" }, X: { name: "black", rgb: "#181818" } } }))
    }

    function test_aSavedGameKeepsItsLooks() {
        openSaved("sort:ball:2:KX,XK,-")
        expectBoard("KX/XK/")
        compare(game.board.nameOf("K"), "pink")
        compare(game.board.fillOf("K"), "#f07098")
        compare(game.board.labelOf("K") + game.board.labelOf("X"), "IK")
    }

    function test_theEditorTakesLabels() {
        openSaved("sort:ball:2:KX,XK,-,-")
        click("editButton")
        const labels = Array.from(game.editor.palette).map(symbol => game.board.labelOf(symbol))
        compare(labels.join(""), "ROYLAGDTCBVPMINEWK?")
        type("kix")
        expectBoard("XK/aK//")
        compare(game.board.nameOf("a"), "light orange")
        game.editor.cancel()
    }

    function test_aPastedColourIsEnteredByItsLabel() {
        open("olive,teal\nteal,olive\nempty")
        click("acceptText")
        expectBoard("OT/TO/")
        click("editButton")
        type("oa")
        compare(game.board.nameOf(game.board.symbolsIn(0)[0]), "orange")
        compare(game.board.symbolsIn(0)[1], "O")
        game.editor.cancel()
    }

    function test_aHiddenBallIsAnsweredByItsLabel() {
        openSaved("sort:ball:2:?K,?X,-,-")
        type("13k")
        expectBoard("X/KX/K/")
    }

    function test_aZumaBallIsPickedByItsLabel() {
        openSaved("zuma:KKXX/KX")
        type("k")
        keyClick(Qt.Key_End)
        keyClick(Qt.Key_Return)
        keyClick(Qt.Key_End)
        expectBoard("KK/K")
    }

    function test_aBareSymbolKeepsItsLetter() {
        openSaved("zuma:KKIIXX/KIX")
        compare(game.board.labelOf("I"), "I")
        verify(!["I", "K"].includes(game.board.labelOf("K")))
    }
}

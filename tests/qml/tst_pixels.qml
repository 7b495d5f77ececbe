import QtQuick
import Marblewise

// The board shows the game: each ball's colour is in the window where the geometry puts it.
WindowCase {
    name: "Pixels"

    readonly property string longRow: "zuma:RRYBBYYRRYYBBYRRBGGWGG/RYB"

    function init() {
        failOnWarning(ourWarnings)
        Workspace.preferences.reducedMotion = false
        Workspace.preferences.speed = 8
    }

    function resize(width, height) {
        window.width = width
        window.height = height
        settle()
    }

    function test_0_aLongLevelAfterAFreshStart() {
        Workspace.levels.play(18)
        expectDrawn("Level 19")
    }

    function test_aHiddenBallIsNoticed() {
        open(longRow)
        expectDrawn("Pasted")
        find("ball 0/12").children[1].opacity = 0
        compare(faultsOnBoard(), ["ball 0/12"])
    }

    function test_everyLevelOfThePacks() {
        for (const shownGame of [Workspace.zuma, Workspace.sort]) {
            Workspace.game = shownGame
            for (let level = 0; level < Workspace.levels.count; ++level) {
                Workspace.levels.play(level)
                expectDrawn(Workspace.levels.currentName)
            }
        }
    }

    function test_loadsEditsAndInterruptions_data() {
        return [{ tag: "zuma", puzzle: "zuma:YYPYYPPYWWBBRRBBOPGPYYOYYGGYYWWYYPPW/RYYGGGWOPP", other: "zuma:RB/RRBB" },
                { tag: "any ball", puzzle: `zuma:${"RRBGGYWWBY".repeat(6)}/*`, other: longRow },
                { tag: "balls", puzzle: "sort:ball:4:RGBY,BYRG,GRYB,YBGR,-,-", other: "sort:run:2:RG,GR,-" },
                { tag: "pours", puzzle: "sort:pour:4:RGBY,BYRG,GRYB,YBGR,-,-", other: "sort:drain:3:RGG,GRR,-" }]
    }

    function test_loadsEditsAndInterruptions(data) {
        const path = harness.scratch(`${data.tag}.marblewise`)
        const interruptions = {
            "a step back": () => game.timeline.stepBack(),
            "a jump to the start": () => game.timeline.seek(0),
            "a smaller window": () => resize(800, 600),
            "a larger window": () => resize(1300, 860),
            "an edit": () => game.editor.begin(),
            "a cancelled edit": () => { game.editor.begin(); game.editor.clear(); game.editor.cancel() },
            "a paste": () => open(data.other),
            "a paste that is undone": () => { open(data.other); game.undo() },
            "a file": () => { Workspace.opener.openFile(path); awaitOpener() },
            "the other game and back": () => {
                const was = game
                Workspace.game = was === Workspace.zuma ? Workspace.sort : Workspace.zuma
                settle()
                Workspace.game = was
            }
        }
        open(data.puzzle)
        Workspace.saver.saveTo(path)
        for (const name in interruptions) {
            open(data.puzzle)
            game.solve()
            tryVerify(() => game.timeline.showsSolution && !game.solver.searching, 20000)
            game.timeline.seek(1)
            game.timeline.stepForward()
            settle()
            interruptions[name]()
            expectDrawn(`After ${name}`)
        }
    }

    function test_zoomAndScroll() {
        open(`zuma:${"RRBGGYWWBY".repeat(50)}/${"RYBGW".repeat(8)}`)
        expectDrawn("500 balls")
        const middle = centre("zumaBoard")
        for (const modifier of [Qt.NoModifier, Qt.ControlModifier, Qt.NoModifier, Qt.ControlModifier]) {
            const before = window.page.board.row
            const [size, first] = [before.ballSize, before.firstShown]
            mouseWheel(content, middle.x, middle.y - 60, 0, modifier ? 240 : -240, Qt.NoButton, modifier)
            expectDrawn("After the wheel")
            verify(modifier ? window.page.board.row.ballSize > size : window.page.board.row.firstShown > first)
        }
        for (let steps = 0; steps < 4; ++steps)
            keyClick(Qt.Key_Minus, Qt.ControlModifier)
        expectDrawn("Zoomed out")
    }
}

import QtQuick
import QtTest
import Marblewise

WindowCase {
    name: "GameFeel"

    function sounds() {
        return heard.signalArguments.map(each => each[0])
    }

    function cleanup() {
        Workspace.preferences.reducedMotion = true
    }

    function awaitLevel(name) {
        tryVerify(() => Workspace.levels.currentName.startsWith(name), 30000)
        settle()
    }

    // By the hints, so that no solution is on the board.
    function win() {
        while (!game.timeline.won) {
            game.coach.giveHint()
            tryVerify(() => game.coach.hintText !== "" && !game.coach.hintText.includes("…"), 20000)
            game.coach.giveHint()
            tryVerify(() => game.highlight.toHolder >= 0, 20000)
            verify(game.move(game.highlight.fromHolder, game.highlight.toHolder))
        }
    }

    function test_0_aFirstStartOffersThreeThings() {
        verify(shown("welcomePhone") && shown("welcomeStudy"))
        click("welcomePlay")
        expectText("levelName", "1. Homecoming")
        verify(!shown("welcome"))
    }

    function test_inputEndsAPourAtOnce() {
        Workspace.preferences.reducedMotion = false
        open("sort:pour:3:RGG,GRR,-")
        type("13")
        compare([find("pouring").fromTube, find("pouring").toTube], [0, 2])
        type("21")
        compare(find("pouring").fromTube, 1)
        compare(board(), "RRR/G/GG")
        keyClick(Qt.Key_Left)
        verify(!shown("pouring") && shown("ball 1/2"))
    }

    function test_reducedMotionHasNoPour() {
        open("sort:pour:3:RGG,GRR,-")
        type("1321")
        verify(!shown("pouring"))
        compare(find("marks 1").capped, 1)
    }

    function test_onlyThePlayersOwnWinIsCelebrated() {
        Workspace.preferences.reducedMotion = false
        open("sort:ball:2:R,R")
        heard.clear()
        click("solveButton")
        tryVerify(() => game.timeline.won && sounds().includes("drop"))
        verify(!sounds().includes("win"))
        open("sort:ball:2:G,G")
        type("12")
        find("celebration")
        verify(sounds().includes("win"))
    }

    function test_popsRiseWithTheCascadeUnlessMuted() {
        open("zuma:GYYRRYG/R")
        heard.clear()
        drag(centre("ball 1/0"), between("ball 0/3", "ball 0/4"))
        tryVerify(() => sounds().includes("pop2"))
        compare(sounds(), ["pick", "drop", "pop1", "pop2"])
        keyClick(Qt.Key_Home)
        keyClick(Qt.Key_M, Qt.ControlModifier)
        heard.clear()
        click("ball 1/0")
        compare(heard.count, 0)
        Workspace.preferences.muted = false
    }

    function test_afterThePacksComesTheEndlessRun() {
        Workspace.game = Workspace.sort
        Workspace.levels.play(Workspace.levels.count - 1)
        Workspace.levels.playNext()
        awaitLevel("Endless run, level 1")
        const before = Workspace.levels.statistics()
        win()
        find("helped")
        compare(Workspace.levels.statistics().solved, before.solved + 1)
        click("onwardButton")
        awaitLevel("Endless run, level 2")
    }

    function test_theDailyPuzzleStartsAStreak() {
        Workspace.game = Workspace.sort
        click("levelsButton")
        click("pack 2")
        compare(find("streak").value, 0)
        click("play daily")
        awaitLevel("Daily puzzle")
        win()
        click("copyResult")
        verify(/^Marblewise, Ball Sort, \d+ \w+ \d+: with help, \d+ moves \(par \d+\), streak 1$/.test(harness.clipboard()))
        click("levelsButton")
        tryVerify(() => shown("streak")?.value === 1)
        click("closeDialog")
    }

    function test_aMysteryUncoversItself() {
        Workspace.game = Workspace.sort
        Workspace.levels.playSeries(Levels.Mystery)
        awaitLevel("Mystery 1")
        verify(/^\?\?\?\w\//.test(board()))
        type("14")
        verify(/^\?\?\w\//.test(board()) && !shown("uncovered"))
        click("undoButton")
        verify(/^\?\?\w\w\//.test(board()))
        verify(Workspace.levels.currentPar > 0)
    }

    function test_coloursAreNamedAndCounted() {
        open("sort:ball:4:RRGG,GGRR,-")
        click("editButton")
        game.editor.paint("G", 0, 0)
        compare(find("swatch G").note, "1 too many")
        click("coloursButton")
        click("name R")
        keyClick(Qt.Key_A, Qt.ControlModifier)
        type("ruby")
        keyClick(Qt.Key_Return)
        click("closeDialog")
        game.editor.paint("R", 0, 0)
        click("doneButton")
        compare(game.board.nameOf("R"), "ruby")
    }

    function test_aLongRowScrollsZoomsAndKeepsItsNumbers() {
        open(`zuma:${"RRBGGYWWBY".repeat(50)}/${"RYBGW".repeat(8)}`)
        verify(shown("place 5") && shown("rowScroll") && !shown("ball 0/499"))
        expectText("stack G", "×8")
        const size = find("ball 0/0").width
        click("zoomIn")
        type("g")
        keyClick(Qt.Key_End)
        verify(find("ball 0/499").width > size && shown("place 500"))
        keyClick(Qt.Key_Return)
        expectText("stack G", "×7")
    }

    SignalSpy {
        id: heard

        target: Workspace.sounds
        signalName: "played"
    }
}

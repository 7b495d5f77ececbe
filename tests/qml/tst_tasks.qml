import QtQuick
import QtQuick.Templates
import Marblewise

// The window shows what the task in hand needs.
WindowCase {
    name: "Tasks"

    function controlsIn(item) {
        if (!item.visible || item.opacity === 0 || item instanceof TopBar)
            return 0
        if (item instanceof AbstractButton || item instanceof Slider || item instanceof TextField)
            return 1
        return Array.from(item.children).reduce((count, child) => count + controlsIn(child), 0)
    }

    function playLevel(which, row) {
        Workspace.game = which
        Workspace.levels.play(row)
        Workspace.notice.dismiss()
        settle()
    }

    function insert(handSlot, gap) {
        verify(Workspace.zuma.insert(game.board.pieceAt(1, handSlot), gap))
        game.timeline.takeOver()
        settle()
    }

    function test_playHasFewControlsAndNoVerdict() {
        for (const which of [Workspace.zuma, Workspace.sort]) {
            playLevel(which, 4)
            const controls = controlsIn(content)
            verify(controls >= 5 && controls <= 10, `${controls} controls`)
            tryVerify(() => game.coach.standing === Coach.Best)
            verify(shown("par") && !["liveVerdict", "rule", "rowField", "playButton", "screenshotHint"].some(shown))
        }
        type("15")
        const position = board()
        keyClick(Qt.Key_F2)
        verify(find("liveVerdict") && find("rule") && find("playButton"))
        verify(/^(Easy|Medium): natural play gets stuck in \d+ of 100 games.$/.test(find("hardness").text))
        click("analyseButton")
        compare([game.task, board()], [Game.Play, position])
    }

    function test_aLostGameIsToldInPlay() {
        playLevel(Workspace.zuma, 5)
        while (game.board.sizes[1] > 0 && !game.timeline.won)
            insert(game.board.sizes[1] - 1, 0)
        verify(find("liveVerdict").text.startsWith("Lost since move"))
        click("backToWinnable")
        tryVerify(() => game.coach.standing !== Coach.Unknown && !shown("liveVerdict"))
    }

    function test_starsAreEarned() {
        playLevel(Workspace.zuma, 0)
        click("solveButton")
        tryVerify(() => game.timeline.won)
        expectText("onwardButton", "Next level")
        click("analyseButton")
        insert(0, 0)
        verify(find("helped") && game.timeline.won)
        compare(Workspace.levels.totalStars, 0)
        click("levelsButton")
        find("helpedMark")
        click("level 2")
        insert(0, 0)
        playLevel(Workspace.zuma, 0)
        click("exportButton")
        tryVerify(() => Workspace.exporter.ready)
        click("cancelExport")
        insert(0, 0)
        compare(Workspace.levels.starsEarned, 3)
        expectText("againstPar", "At par")
        click("onwardButton")
        compare([Workspace.levels.current, game.task], [1, Game.Play])
    }

    function test_linesAreKeptPromotedAndDeleted() {
        open("sort:ball:2:RG,GR,-,-")
        type("1324")
        click("undoButton")
        type("21")
        expectText("line 1", "My line 2: 2 moves\nMove 2: 2 → 1, red")
        click("promoteLine")
        click("line 1")
        expectBoard("R/G/G/R")
        click("deleteLine")
        compare(game.lines.count, 1)
        keyClick(Qt.Key_Z, Qt.ControlModifier)
        expectBoard("R/G/G/R")
        keyClick(Qt.Key_Up, Qt.ControlModifier)
        expectBoard("RR/G/G/")
        const height = window.height
        window.height = 600
        click("linePicker")
        click("linePicker 1")
        expectBoard("R/G/G/R")
        window.height = height
    }

    function test_myLineBesideTheShortest() {
        open("sort:ball:2:RG,GR,-,-")
        type("13241423")
        click("solveButton")
        click("sideBySide")
        expectText("pairPlace", "0 / 4")
        keyClick(Qt.Key_Right)
        click("nextPair")
        expectText("pairPlace", "2 / 4")
        click("exportPairs")
        tryVerify(() => Workspace.exporter.ready && shown("confirmExport"))
        Workspace.exporter.saveTo(harness.scratch("pairs.svg"))
        tryVerify(() => !Workspace.exporter.active, 20000)
        const svg = harness.contentOf(harness.scratch("pairs.svg"))
        verify(svg.includes("won in 4 moves") && svg.includes("Shortest: 3 moves"))
    }

    function test_aReadingIsCheckedBeforeItIsEdited() {
        for (const level of ["sort:ball:4:RGB,BRG,GBR,RGB,-", "sort:ball:4:RGRG,GRGRG=5,-,-=5"]) {
            open(level)
            grabImage(content).save(harness.scratch("reading.png"))
            open("sort:ball:2:RG,GR,-")
            Workspace.opener.openFile(harness.scratch("reading.png"))
            awaitOpener()
            Workspace.notice.dismiss()
            verify(shown("screenshot") && shown("rule") && !shown("entry") && !shown("zoomIn"))
            verify(controlsIn(content) >= 5 && controlsIn(content) <= 10)
            verify(find("readingHeading").text !== "It does not add up")
            const read = board()
            type("R")
            compare(board(), read)
            click("editReading")
            verify(shown("entry") && !shown("lastColour"))
            verify(!Array.from(game.editor.leftToPlace).some(note => note.includes("too many")))
            game.editor.cancel()
        }
    }

    function test_aNoticeDoesNotMoveTheBoard() {
        for (const start of [() => open("sort:ball:2:RG,GR,-"), () => playLevel(Workspace.sort, 2)]) {
            start()
            Workspace.notice.dismiss()
            settle()
            const before = centre("ball 0/0")
            open("zuma:R!/R")
            find("noticeBar")
            compare(centre("ball 0/0"), before)
        }
    }
}

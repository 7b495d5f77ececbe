import QtQuick
import Marblewise
import "../qml"

WindowCase {
    name: "RealPointer"

    function xdotool(...words) {
        compare(harness.xdotool(words.map(String)), 0)
        wait(60)
    }

    function pointAt(point) {
        const onScreen = content.mapToGlobal(point.x, point.y)
        xdotool("mousemove", Math.round(onScreen.x), Math.round(onScreen.y))
    }

    function reallyClick(name) {
        pointAt(centre(name))
        xdotool("click", 1)
    }

    function reallyDrag(from, to) {
        pointAt(from)
        xdotool("mousedown", 1)
        pointAt(Qt.point((from.x + to.x) / 2, (from.y + to.y) / 2))
        pointAt(to)
        xdotool("mouseup", 1)
    }

    function exportAs(name) {
        const path = harness.scratch(name)
        reallyClick("exportButton")
        tryVerify(() => Workspace.exporter.ready)
        settle()
        reallyClick("confirmExport")
        tryVerify(() => harness.asksForAFile())
        xdotool("key", "ctrl+a")
        xdotool("type", path)
        xdotool("key", "Return")
        tryVerify(() => harness.pictureSize(path).height > 300 && !Workspace.exporter.active, 20000)
    }

    function test_zuma() {
        open("zuma:RRWWRRBBRR/WB")
        reallyDrag(centre("ball 1/1"), between("ball 0/0", "ball 0/1"))
        expectBoard("RBRWWRRBBRR/W")
        reallyClick("undoButton")
        reallyClick("solveButton")
        expectText("headline", "Shortest: 2 moves")
        verify(find("endBanner").won)
        exportAs("zuma.png")
    }

    function test_sort() {
        open("sort:pour:4:RRGG,GGRR,-")
        reallyDrag(centre("ball 0/3"), centre("tube 3"))
        expectBoard("RR/GGRR/GG")
        reallyClick("solveButton")
        expectText("headline", "Shortest from here: 2 moves")
        verify(find("endBanner").won)
        exportAs("sort.png")
    }

    function test_fiveLevelsWithHints() {
        Workspace.game = Workspace.sort
        reallyClick("levelsButton")
        settle()
        reallyClick("level 1")
        for (let level = 0; level < 5; ++level) {
            tryCompare(Workspace.levels, "current", level)
            settle()
            while (!game.timeline.won) {
                const played = game.timeline.cursor
                xdotool("key", "ctrl+h", "ctrl+h")
                tryVerify(() => game.coach.hint.toHolder >= 0)
                xdotool("type", `${game.coach.hint.fromHolder + 1}${game.coach.hint.toHolder + 1}`)
                tryCompare(game.timeline, "cursor", played + 1)
            }
            settle()
            reallyClick("onwardButton")
        }
        compare([Workspace.levels.statistics().solved, Workspace.levels.totalStars], [5, 0])
    }
}

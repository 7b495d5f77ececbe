import QtQuick
import Marblewise
import "../qml"

// The UI thread's work for each frame of playback, and of a drag along a long row, while a search runs.
WindowCase {
    id: bench

    name: "Window"

    property int frames: 0

    function test_playback_data() {
        return [{ tag: "pouring", puzzle: "sort:pour:4:GLHG,IILC,HEKE,FJKK,CCBB,CFAJ,DEAD,HBDA,GLFG,DFII,EKJL,HBJA,-,-,-" },
                { tag: "balls", puzzle: "sort:ball:4:GLHG,IILC,HEKE,FJKK,CCBB,CFAJ,DEAD,HBDA,GLFG,DFII,EKJL,HBJA,-,-,-" },
                { tag: "cascades", puzzle: "zuma:GRYYBRYBRRBBGGRBRBBRGGYYGGRBBYYBBRRBYYGGYYRRBBRYGRRGGRGGBBYRRGRR/*" }]
    }

    function test_playback(data) {
        Workspace.preferences.reducedMotion = false
        Workspace.preferences.speed = 1
        open(data.puzzle)
        game.solve()
        tryVerify(() => game.timeline.playing)
        frames = 0
        const counted = () => ++bench.frames
        window.afterAnimating.connect(counted)
        const before = harness.threadMilliseconds()
        wait(8000)
        console.info(`UI thread: ${((harness.threadMilliseconds() - before) / frames).toFixed(2)} ms a frame, over ${frames} frames`)
        window.afterAnimating.disconnect(counted)
    }

    function test_drag_data() {
        return [{ tag: "100 balls", tens: 10 }, { tag: "500 balls", tens: 50 }]
    }

    function test_drag(data) {
        Workspace.preferences.reducedMotion = false
        Workspace.preferences.searchSeconds = 60
        open("sort:ball:8:LKLOMEEA,INFHAMAD,GFPAOGOE,JHICMMLD,NFLBIHLH,JABKDNCP,HLPHIPEN,KDMNABHO,KAGCBBGF,"
             + "OCJBGFJA,HCCNPPBK,EEDMPOPK,LIJGGLNN,DIJGMJCF,IFKDMOCB,JEOFDIEK,-,-,-")
        open(`zuma:${"RRBGGYWWBY".repeat(data.tens)}/${"RYBGW".repeat(8)}`)
        Workspace.sort.solve()
        const first = centre("ball 0/0"), last = centre("ball 0/99")
        lift(centre("ball 1/39"), first)
        const counted = () => ++bench.frames
        window.afterAnimating.connect(counted)
        const before = harness.threadMilliseconds()
        for (let step = 0; step < 200; ++step) {
            mouseMove(content, first.x + step * 17 % 700, first.y + (last.y - first.y) * step / 200)
            waitForRendering(content)
        }
        const spent = harness.threadMilliseconds() - before
        verify(Workspace.sort.solver.searching && shown("ghost"))
        console.info(`UI thread: ${(spent / frames).toFixed(2)} ms a frame, over ${frames} frames`)
        window.afterAnimating.disconnect(counted)
        Workspace.sort.solver.stop()
        keyClick(Qt.Key_Escape)
        mouseRelease(content, first.x, first.y)
    }
}

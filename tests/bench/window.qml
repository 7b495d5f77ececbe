import QtQuick
import Marblewise
import "../qml"

// The UI thread's work for each frame of a drag along a 100-ball row, while a search runs.
WindowCase {
    id: bench

    name: "Window"

    property int frames: 0

    function test_drag() {
        Workspace.preferences.reducedMotion = false
        Workspace.preferences.searchSeconds = 60
        open("sort:ball:8:LKLOMEEA,INFHAMAD,GFPAOGOE,JHICMMLD,NFLBIHLH,JABKDNCP,HLPHIPEN,KDMNABHO,KAGCBBGF,"
             + "OCJBGFJA,HCCNPPBK,EEDMPOPK,LIJGGLNN,DIJGMJCF,IFKDMOCB,JEOFDIEK,-,-,-")
        open(`zuma:${"RRBGGYWWBY".repeat(10)}/${"RYBGW".repeat(8)}`)
        Workspace.sort.solve()
        const first = centre("ball 0/0"), last = centre("ball 0/99")
        lift(centre("ball 1/0"), first)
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
    }
}

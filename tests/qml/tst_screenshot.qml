import QtQuick
import Marblewise

// The window's own board stands in for a phone.
WindowCase {
    name: "Screenshot"

    readonly property ScreenshotReview review: Workspace.screenshot

    function photograph(level, name) {
        open(level)
        grabImage(content).save(harness.scratch(name))
        return harness.scratch(name)
    }

    function importFile(path) {
        Workspace.opener.openFile(path)
        awaitOpener()
    }

    function inPicture(place) {
        const view = find("screenshot")
        return view.mapToItem(content, view.frame.x + view.frame.width * place.x / content.width,
                              view.frame.y + view.frame.height * place.y / content.height)
    }

    function test_aLevelIsReadCorrectedAndSolved() {
        const path = photograph("sort:ball:4:RGBY,BYRG,GRYB,YBGR,-,-", "level.png")
        const firstBall = centre("ball 0/0")
        open("sort:ball:2:RG,GR,-")
        open("zuma:RB/G")
        importFile(path)
        // The reader names colours by their hue, and our green is close to turquoise.
        compare(board().replace(/[^RBY/]/g, "G"), "RGBY/BYRG/GRYB/YBGR//")
        clickAt(inPicture(firstBall))
        verify(board()[0] !== "R")
        click("solveButton")
        verify(find("problemLine").text.includes("really red?"))
        compare(game.solver.verdict, Solver.None)
        for (let clicks = 0; clicks < 3; ++clicks)
            clickAt(inPicture(firstBall))
        click("solveButton")
        expectText("headline", "Shortest: 15 moves")
        verify(!review.active)
    }

    function test_aLaterScreenshotTeachesTheHiddenColours() {
        const path = photograph("sort:ball:4:RGB,BYRG,GRYB,YBGR,Y,-", "later.png")
        open("sort:ball:4:???Y,B??G,GRYB,YBGR,-,-")
        type("15")
        importFile(path)
        expectBoard("RGB/BYRG/GRYB/YBGR/Y/")
        verify(!game.editor.active)
        compare(game.timeline.cursor, 1)
    }

    function test_droppedDataIsRead() {
        const path = photograph("sort:ball:4:RYBY,BYRB,RRYB,-,-", "dropped.png")
        open("sort:ball:2:RG,GR,-")
        open("zuma:RB/G")
        harness.drop(window, "text/uri-list", harness.scratch("nothing"))
        awaitOpener()
        expectBoard("RB/G")
        harness.drop(window, "image/png", path)
        awaitOpener()
        expectBoard("RYBY/BYRB/RRYB//")
        game.editor.cancel()
    }

    function test_aPictureWithNoLevelIsShownFromTheZumaPageToo() {
        importFile(photograph("zuma:/", "zuma.png"))
        verify(review.active)
        verify(find("screenshot").frame.width > 200)
    }

    function test_aPictureWithNoLevelIsRefusedAndABoxTriesAgain() {
        open("sort:ball:2:RG,GR,-")
        importFile(photograph("zuma:/", "none.png"))
        verify(Workspace.notice.text.startsWith("No Ball Sort level was found"))
        expectBoard("RG/GR/")
        Workspace.notice.dismiss()
        settle()
        drag(inPicture(Qt.point(100, 100)), inPicture(Qt.point(800, 600)))
        awaitOpener()
        verify(Workspace.notice.text.startsWith("No Ball Sort level was found"))
        verify(review.active && !review.foundLevel)
    }
}
